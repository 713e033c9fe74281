# Keeps the track continuous, but holds each key until the next.
extends Node2D


func _ready() -> void:
	var animation := Animation.new()
	animation.length = 1.0
	animation.loop_mode = Animation.LOOP_LINEAR
	var track := animation.add_track(Animation.TYPE_VALUE)
	animation.track_set_path(track, ".:visible")
	animation.track_set_interpolation_type(track, Animation.INTERPOLATION_NEAREST)
	animation.track_insert_key(track, 0.0, true)
	animation.track_insert_key(track, 0.5, false)
	var library := AnimationLibrary.new()
	library.add_animation("blink", animation)
	var player := AnimationPlayer.new()
	player.add_animation_library("", library)
	add_child(player)
	player.play("blink")
