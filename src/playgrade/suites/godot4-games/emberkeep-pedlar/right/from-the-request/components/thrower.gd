class_name Thrower
extends Spawner
## Throws the boomerang, once Wren has one.

var _in_flight: Boomerang


func is_in_hand() -> bool:
	return Progress.owns(&"boomerang") and not is_instance_valid(_in_flight)


func throw(direction: Vector2) -> void:
	if not is_in_hand():
		return
	_in_flight = spawn() as Boomerang
	_in_flight.direction = direction
	_in_flight.thrower = owner
