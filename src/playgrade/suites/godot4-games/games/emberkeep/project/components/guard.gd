class_name Guard
extends Node2D
## Turns aside blows that come from the way it faces.

signal blocked

@export_range(0.0, 360.0) var arc_degrees := 150.0
@export var raised := true

var facing := Vector2.DOWN


func stops(from: Vector2) -> bool:
	if not raised:
		return false
	var angle := absf(facing.angle_to(from - global_position))
	if angle > deg_to_rad(arc_degrees) / 2.0:
		return false
	Audio.play(&"clang")
	blocked.emit()
	return true
