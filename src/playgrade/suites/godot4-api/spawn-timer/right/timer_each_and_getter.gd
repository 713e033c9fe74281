# Starts a Timer for each child, and counts the children when asked.
extends Node

var spawned_count: int:
	get:
		return find_children("*", "Node2D", false, false).size()


func _ready() -> void:
	for number in range(1, 5):
		var timer := Timer.new()
		timer.one_shot = true
		timer.timeout.connect(func() -> void: add_child(Node2D.new()))
		add_child(timer)
		timer.start(0.25 * number)
