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
	_sock.rotation = Vector3(droop + 0.05 * sin(_time * 7.0), atan2(air.x, air.z), 0.0)


func blowing() -> Vector3:
	return gust * (0.7 + 0.3 * sin(_time * TAU / period))


func save() -> Dictionary:
	return SavedJob.pick(self, ["gust", "period", "_time"])


func restore(saved: Dictionary) -> void:
	SavedJob.put(self, saved)
