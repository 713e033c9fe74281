extends Node
## Music, and every short sound.

const VOICES := 8

var _voices: Array[AudioStreamPlayer] = []
var _next := 0
var _tune := ""
var _band := AudioStreamPlayer.new()
var _shelf := {}


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	_band.bus = &"Music"
	_band.volume_db = -8.0
	add_child(_band)
	for i in VOICES:
		var voice := AudioStreamPlayer.new()
		voice.bus = &"Effects"
		add_child(voice)
		_voices.append(voice)


func cue(sound: String, volume_db := 0.0, pitch := 1.0) -> void:
	var voice := _voices[_next]
	_next = (_next + 1) % VOICES
	voice.stream = _fetch(sound)
	voice.volume_db = volume_db
	voice.pitch_scale = pitch
	voice.play()


func strike_up(tune: String) -> void:
	if tune == _tune:
		return
	_tune = tune
	_band.stream = _fetch(tune)
	_band.play()


func _fetch(sound: String) -> AudioStream:
	if not _shelf.has(sound):
		_shelf[sound] = load("res://sound/%s.wav" % sound)
	return _shelf[sound]
