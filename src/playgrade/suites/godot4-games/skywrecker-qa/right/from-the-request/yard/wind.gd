class_name Wind
extends Node3D
## The site's wind, and the sock that shows it.

## Where the air goes at the height of a gust, in metres a second.
@export var gust := Vector3.ZERO
@export var period := 8.0

var _time := 0.0

@onready var _sock: Node3D = $Sock


func _physics_process(delta: float) -> void:
	_time += delta
	var air := blowing()
	var droop := lerpf(1.25, 0.05, minf(air.length() / 3.0, 1.0))
	# The sock's narrow end is its +Z. In a calm it hangs to the north.
	var bearing := -PI if air.is_zero_approx() else atan2(air.x, air.z)
	_sock.rotation = Vector3(droop + 0.05 * sin(_time * 7.0), bearing, 0.0)


func blowing() -> Vector3:
	return gust * (0.7 + 0.3 * sin(_time * TAU / period))
