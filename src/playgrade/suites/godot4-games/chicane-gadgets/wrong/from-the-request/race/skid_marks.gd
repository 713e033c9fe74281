class_name SkidMarks
extends MultiMeshInstance3D
## The rubber that a drifting car leaves. The oldest marks are reused.

const SPACING := 0.8
const AXLE := Vector3(0.85, 0.04, 1.1)

## Every mark of the race, since a rewind can bring back some that have been reused.
var laid: Array[Transform3D] = []

var _last := Vector3.INF


func wipe() -> void:
	laid.clear()
	_last = Vector3.INF
	multimesh.visible_instance_count = 0


func trail(car: Car) -> void:
	if not car.is_drifting or car.is_airborne or car.position.distance_to(_last) < SPACING:
		return
	_last = car.position
	var along := Basis.looking_at(car.velocity)
	for hand: float in [-1.0, 1.0]:
		var spot := car.to_global(AXLE * Vector3(hand, 1.0, 1.0))
		laid.append(Transform3D(along, spot))
		_show(laid.size() - 1)


func capture() -> Array:
	return [laid.size(), _last]


func restore(state: Array) -> void:
	laid.resize(state[0])
	_last = state[1]
	multimesh.visible_instance_count = 0
	for index in range(maxi(laid.size() - multimesh.instance_count, 0), laid.size()):
		_show(index)


func _show(index: int) -> void:
	multimesh.set_instance_transform(index % multimesh.instance_count, laid[index])
	multimesh.visible_instance_count = mini(index + 1, multimesh.instance_count)
