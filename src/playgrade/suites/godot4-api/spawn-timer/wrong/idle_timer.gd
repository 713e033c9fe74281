# Runs a Timer that drives nothing.
extends Node

var spawned_count := 0


func _ready() -> void:
	var timer := Timer.new()
	add_child(timer)
	timer.start(0.25)
	for _child in 4:
		await get_tree().create_timer(0.25).timeout
		add_child(Node2D.new())
		spawned_count += 1
