extends Node
## Plays the tune, and cues by the names of their files in sound/.

const VOICES := 8

## While this is set, cues are ignored.
var is_hushed := false

var _cues: Dictionary[StringName, AudioStream] = {}
var _last_frame: Dictionary[StringName, int] = {}
var _voices: Array[AudioStreamPlayer] = []
var _next_voice := 0


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	for index in VOICES:
		_voices.append(_add_player(&"Effects"))
	var tune := _add_player(&"Music")
	tune.stream = load("res://sound/shanty.wav")
	tune.finished.connect(tune.play)
	tune.play()


func play(cue: StringName) -> void:
	if is_hushed:
		return
	# Copies that start together would only add up to a louder one.
	var frame := Engine.get_physics_frames()
	if _last_frame.get(cue, -1) == frame:
		return
	_last_frame[cue] = frame
	if not _cues.has(cue):
		_cues[cue] = load("res://sound/%s.wav" % cue)
	var voice := _voices[_next_voice]
	_next_voice = (_next_voice + 1) % VOICES
	voice.stream = _cues[cue]
	voice.play()


func _add_player(bus: StringName) -> AudioStreamPlayer:
	var player := AudioStreamPlayer.new()
	player.bus = bus
	add_child(player)
	return player
