class_name Scoreboard
extends CanvasLayer
## The strips above and below an event, and the announcer's call between them.
##
## A line with a length in it is given as words with a %s, and the metres. It is kept that way, so
## that it is always shown in the units of the moment.

const NO_CLOCK := -1
const URGENT := Color("ff8a80")

var _entry: Entry
var _call_left := 0.0
var _seconds := NO_CLOCK
## The words and metres on each label that changes.
var _lines := {}

@onready var _title: Label = %Title
@onready var _readout: Label = %Readout
@onready var _target: Label = %Target
@onready var _call: Label = %Call
@onready var _note: Label = %Note
@onready var _tally: Label = %Tally
@onready var _clock: Label = %Clock
@onready var _gauge: ProgressBar = %Gauge


func _ready() -> void:
	for label: Label in [_readout, _call, _note, _tally]:
		_write(label, "")
	Prefs.changed.connect(_repaint)


func _physics_process(delta: float) -> void:
	_call_left -= delta
	_call.visible = _call_left > 0.0


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED:
		_call.hide()


func introduce(entry: Entry) -> void:
	_entry = entry
	_title.text = entry.discipline.title
	_repaint()


## The call stays up for that many seconds, or until the next.
func announce(words: String, seconds := INF) -> void:
	_write(_call, words)
	_hold_call(seconds)


func announce_length(metres: float) -> void:
	_write(_call, "%s", metres)
	_hold_call(INF)


func show_readout(words: String, metres := 0.0) -> void:
	_write(_readout, words, metres)


func show_note(words: String, metres := 0.0) -> void:
	_write(_note, words, metres)


func show_tally(words: String) -> void:
	_write(_tally, words)


func show_clock(seconds: int) -> void:
	_seconds = seconds
	_clock.text = "" if seconds == NO_CLOCK else "CLOCK %d" % seconds
	_clock.modulate = URGENT if seconds <= Countdown.WARNING else Color.WHITE


func show_speed(speed: float) -> void:
	_gauge.value = speed


func show_replay_sign() -> void:
	%ReplaySign.show()


func look() -> Dictionary:
	return {"lines": _lines.values(), "call_left": _call_left, "seconds": _seconds}


func show_look(seen: Dictionary) -> void:
	var labels := _lines.keys()
	for index in labels.size():
		_write(labels[index], seen.lines[index][0], seen.lines[index][1])
	_hold_call(seen.call_left)
	show_clock(seen.seconds)


func _hold_call(seconds: float) -> void:
	_call_left = seconds
	_call.visible = seconds > 0.0 and can_process()


func _write(label: Label, words: String, metres := 0.0) -> void:
	_lines[label] = [words, metres]
	label.text = words % Units.length(metres) if metres > 0.0 else words


func _repaint() -> void:
	_target.text = "QUALIFY %s" % _entry.discipline.words(_entry.standard)
	for label: Label in _lines:
		_write(label, _lines[label][0], _lines[label][1])
