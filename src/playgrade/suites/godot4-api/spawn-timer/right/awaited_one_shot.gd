# Restarts a one-shot Timer in a loop, and frees it afterwards.
extends Node

var spawned_count := 0


func _ready() -> void:
	var timer := Timer.new()
	timer.one_shot = true
	add_child(timer)
	while spawned_count < 4:
		timer.start(0.25)
		await timer.timeout
		add_child(Node2D.new())
		spawned_count += 1
	timer.queue_free()
