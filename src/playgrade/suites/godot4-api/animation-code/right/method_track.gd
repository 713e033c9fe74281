# Calls show and hide from a method track, and starts by autoplay.
extends Node2D


func _enter_tree() -> void:
	var animation := Animation.new()
	animation.loop_mode = Animation.LOOP_LINEAR
	var track := animation.add_track(Animation.TYPE_METHOD)
	animation.track_set_path(track, ".")
	animation.track_insert_key(track, 0.0, {"method": &"show", "args": []})
	animation.track_insert_key(track, 0.5, {"method": &"hide", "args": []})
	var library := AnimationLibrary.new()
	library.add_animation(&"blink", animation)
	var player := AnimationPlayer.new()
	player.add_animation_library(&"", library)
	player.autoplay = "blink"
	add_child(player)
