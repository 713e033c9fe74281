class_name Crate
extends MeshInstance3D

const REACH := 2.0
const RETURN_TIME := 4.0
const COLOURS: Array[Color] = [Color.WHITE, Color("f02828"), Color("2868ff"), Color("ffd010")]

var gadget := Kit.Gadget.NONE

var _gone_for := 0.0


func _ready() -> void:
	material_override = material_override.duplicate()
	material_override.set_shader_parameter("paint", COLOURS[gadget])


## Returns the car that took it, if any did.
func tick(field: Array[Car], delta: float) -> Car:
	_gone_for -= delta
	visible = _gone_for <= 0.0
	if not visible:
		return null
	rotation.y += delta
	for car in field:
		if car.position.distance_to(position) < REACH and car.kit.held == Kit.Gadget.NONE:
			if not car.timing.has_finished:
				car.kit.held = gadget
				car.kit.held_for = 0.0
				_gone_for = RETURN_TIME
				return car
	return null
