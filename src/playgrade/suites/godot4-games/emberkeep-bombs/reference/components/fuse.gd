class_name Fuse
extends Node
## Counts down in game time, so it waits while the game does.

signal burnt_out

var left := INF


func _physics_process(delta: float) -> void:
	left -= delta
	if left <= 0.0:
		set_physics_process(false)
		burnt_out.emit()


## Lights the fuse or cuts it short. It never grows longer.
func shorten_to(seconds: float) -> void:
	left = minf(left, seconds)
