class_name Jukebox
extends Node
## Music, and the sounds that belong to the menus.

const FADE_IN := 0.6

var _tune := ""

@onready var _music: AudioStreamPlayer = $Music
@onready var _cue: AudioStreamPlayer = $Cue


func play_tune(tune: String) -> void:
	if tune == _tune:
		return
	_tune = tune
	_music.stream = load("res://sound/music_%s.wav" % tune)
	_music.volume_db = -30.0
	_music.play()
	create_tween().tween_property(_music, "volume_db", -6.0, FADE_IN)


func play_cue(cue: String) -> void:
	_cue.stream = load("res://sound/%s.wav" % cue)
	_cue.play()
