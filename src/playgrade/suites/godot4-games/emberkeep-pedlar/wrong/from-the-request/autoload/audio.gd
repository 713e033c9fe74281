extends Node
## Music and one-shot sounds. It keeps running while the game is paused, for the menus' sake.

const BANK := "res://data/sounds.tres"
const VOICES := 10

var _voices: Array[AudioStreamPlayer] = []
var _bank: SoundBank = load(BANK)
var _next := 0
var _music := AudioStreamPlayer.new()


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	_music.bus = &"Music"
	add_child(_music)
	for index in VOICES:
		var voice := AudioStreamPlayer.new()
		voice.bus = &"Effects"
		add_child(voice)
		_voices.append(voice)


func play(cue: StringName) -> void:
	var stream := _bank.find(cue)
	if stream == null:
		return
	var voice := _voices[_next]
	_next = (_next + 1) % VOICES
	voice.stream = stream
	voice.play()


## Cuts off every one-shot sound.
func hush() -> void:
	for voice in _voices:
		voice.stop()


## The file of the present tune; empty for silence.
func tune() -> String:
	return _music.stream.resource_path if _music.stream else ""


## Changes the tune; null is silence. A tune that is already playing carries on.
func play_music(stream: AudioStream) -> void:
	if _music.stream == stream and _music.playing:
		return
	_music.stream = stream
	if stream:
		_music.play()
