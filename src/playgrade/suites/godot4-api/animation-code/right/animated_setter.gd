# Animates a number whose setter shows or hides the node, on physics ticks.
extends Node2D

var phase := 0.0:
	set(value):
		phase = value
		visible = phase < 0.5


func _ready() -> void:
	var animation := Animation.new()
	animation.loop_mode = Animation.LOOP_LINEAR
	var track := animation.add_track(Animation.TYPE_VALUE)
	animation.track_set_path(track, ":phase")
	animation.track_insert_key(track, 0.0, 0.0)
	animation.track_insert_key(track, 1.0, 1.0)
	var player := AnimationPlayer.new()
	player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS
	add_child(player)
	player.add_animation_library("", AnimationLibrary.new())
	player.get_animation_library("").add_animation("blink", animation)
	player.play("blink")
