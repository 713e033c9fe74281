# Swaps the two halves.
extends Node2D


func _ready() -> void:
	var animation := Animation.new()
	animation.length = 1.0
	animation.loop_mode = Animation.LOOP_LINEAR
	var track := animation.add_track(Animation.TYPE_VALUE)
	animation.track_set_path(track, ".:visible")
	animation.value_track_set_update_mode(track, Animation.UPDATE_DISCRETE)
	animation.track_insert_key(track, 0.0, false)
	animation.track_insert_key(track, 0.5, true)
	var library := AnimationLibrary.new()
	library.add_animation("blink", animation)
	var player := AnimationPlayer.new()
	player.add_animation_library("", library)
	add_child(player)
	player.play("blink")
