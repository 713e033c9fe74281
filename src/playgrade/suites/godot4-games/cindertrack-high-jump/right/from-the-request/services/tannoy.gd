extends Node
## The stadium's loudspeakers. Music is for the pages; events are played without it.

signal played(sound: String, pitch: float)

const VOICES := 6
const THEME := "res://sound/theme.wav"

var _voices: Array[AudioStreamPlayer] = []
var _next := 0
var _sounds := {}
var _band := AudioStreamPlayer.new()


func _ready() -> void:
	for _index in VOICES:
		var voice := AudioStreamPlayer.new()
		voice.bus = &"Effects"
		add_child(voice)
		_voices.append(voice)
	_band.bus = &"Music"
	_band.stream = load(THEME)
	_band.process_mode = Node.PROCESS_MODE_ALWAYS
	_band.finished.connect(_band.play)
	add_child(_band)


func play(sound: String, pitch := 1.0) -> void:
	if sound not in _sounds:
		_sounds[sound] = load("res://sound/%s.wav" % sound)
	var voice := _voices[_next]
	_next = (_next + 1) % VOICES
	voice.stream = _sounds[sound]
	voice.pitch_scale = pitch
	voice.play()
	played.emit(sound, pitch)


func hush() -> void:
	for voice in _voices:
		voice.stop()


func set_music(is_on: bool) -> void:
	if is_on != _band.playing:
		_band.playing = is_on
