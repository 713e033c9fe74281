class_name Jukebox
extends Node
## Plays the music, and the short sounds that have no place in the world.

const VOICES := 6
const CLICKS := 3

var _tune := ""
var _voices: Array[AudioStreamPlayer] = []
var _next := 0
var _clicker := AudioStreamPlayer.new()
var _clips := {}

@onready var _music: AudioStreamPlayer = $Music


func _ready() -> void:
	for _voice in VOICES:
		var player := AudioStreamPlayer.new()
		player.bus = &"Effects"
		player.process_mode = Node.PROCESS_MODE_PAUSABLE
		add_child(player)
		_voices.append(player)
	_clicker.bus = &"Effects"
	_clicker.stream = _clip("click")
	_clicker.max_polyphony = CLICKS
	add_child(_clicker)


func play_tune(tune: String) -> void:
	if tune == _tune:
		return
	_tune = tune
	_music.stream = _clip("tune_" + tune)
	_music.play()


## The menus' own sound, and the only effect that is heard while the game is paused.
func click() -> void:
	_clicker.play()


## Drops whatever a round had left sounding.
func hush() -> void:
	for voice in _voices:
		voice.stop()


func play(clip: String, pitch := 1.0) -> void:
	var voice := _voices[_next]
	_next = (_next + 1) % VOICES
	voice.stream = _clip(clip)
	voice.pitch_scale = pitch
	voice.play()


func _clip(clip: String) -> AudioStream:
	if not _clips.has(clip):
		_clips[clip] = load("res://sound/%s.wav" % clip)
	return _clips[clip]
