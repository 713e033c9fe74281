class_name Scoreboard
extends CanvasLayer
## The strips above and below an event, and the announcer's call between them.

var _entry: Entry
var _call_left := 0.0

@onready var _title: Label = %Title
@onready var _readout: Label = %Readout
@onready var _target: Label = %Target
@onready var _call: Label = %Call
@onready var _note: Label = %Note
@onready var _clock: Label = %Clock
@onready var _gauge: ProgressBar = %Gauge


func _ready() -> void:
	Prefs.changed.connect(_show_target)


func _physics_process(delta: float) -> void:
	_call_left -= delta
	_call.visible = _call_left > 0.0


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED:
		_call.hide()


func introduce(entry: Entry) -> void:
	_entry = entry
	_title.text = entry.discipline.title
	_show_target()


## The call stays up for that many seconds, or until the next.
func announce(words: String, seconds := INF) -> void:
	_call.text = words
	_call.visible = can_process()
	_call_left = seconds


func show_readout(words: String) -> void:
	_readout.text = words


func show_note(words: String) -> void:
	_note.text = words


func show_clock(seconds: int) -> void:
	_clock.text = "CLOCK %d" % seconds


func show_speed(speed: float) -> void:
	_gauge.value = speed


func show_replay() -> void:
	announce("")
	show_readout("REPLAY")
	show_note("")
	_clock.text = ""


func parts() -> Dictionary:
	var found := Snapshot.parts("board", self, ["_call_left"])
	for label: Label in [_readout, _call, _note, _clock]:
		found[String(label.name)] = [label, "text"]
	return found


func _show_target() -> void:
	_target.text = "QUALIFY %s" % _entry.discipline.words(_entry.standard)
