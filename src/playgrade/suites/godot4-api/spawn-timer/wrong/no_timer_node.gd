# Awaits the scene tree instead of using a Timer.
extends Node

var spawned_count := 0


func _ready() -> void:
	for _child in 4:
		await get_tree().create_timer(0.25).timeout
		add_child(Node2D.new())
		spawned_count += 1
