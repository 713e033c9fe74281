class_name Jukebox
extends Node
## Plays the music, and the short sounds that have no place in the world.
## Only the music and the menus' clicks sound while the game is paused.

const VOICES := 6

var _tune := ""
var _voices: Array[AudioStreamPlayer] = []
var _next := 0
var _clips := {}

@onready var _music: AudioStreamPlayer = $Music
@onready var _click: AudioStreamPlayer = $Click


func _ready() -> void:
	for _voice in VOICES:
		var player := AudioStreamPlayer.new()
		player.bus = &"Effects"
		player.process_mode = Node.PROCESS_MODE_PAUSABLE
		add_child(player)
		_voices.append(player)


func play_tune(tune: String) -> void:
	if tune == _tune:
		return
	_tune = tune
	_music.stream = _clip("tune_" + tune)
	_music.play()


func play(clip: String, pitch := 1.0) -> void:
	var voice := _voices[_next]
	_next = (_next + 1) % VOICES
	voice.stream = _clip(clip)
	voice.pitch_scale = pitch
	voice.play()


func click() -> void:
	_click.play()


## Cuts off the short sounds, apart from clicks.
func hush() -> void:
	for voice in _voices:
		voice.stop()


func _clip(clip: String) -> AudioStream:
	if not _clips.has(clip):
		_clips[clip] = load("res://sound/%s.wav" % clip)
	return _clips[clip]
