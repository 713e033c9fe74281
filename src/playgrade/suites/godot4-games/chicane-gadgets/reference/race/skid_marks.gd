class_name SkidMarks
extends MultiMeshInstance3D
## The rubber that a drifting car leaves. The oldest marks are reused.

const STATE: Array[StringName] = [&"_next", &"_last"]
const SPACING := 0.8
const AXLE := Vector3(0.85, 0.04, 1.1)

## Every mark of this race, since a rewind can bring back ones that were reused.
var laid := []

var _next := 0
var _last := Vector3.INF


func wipe() -> void:
	_next = 0
	redraw()


func redraw() -> void:
	laid.resize(_next)
	for mark in range(maxi(_next - multimesh.instance_count, 0), _next):
		multimesh.set_instance_transform(mark % multimesh.instance_count, laid[mark])
	multimesh.visible_instance_count = mini(_next, multimesh.instance_count)


func trail(car: Car) -> void:
	if not car.is_drifting or car.is_airborne or car.position.distance_to(_last) < SPACING:
		return
	_last = car.position
	var along := Basis.looking_at(car.velocity)
	for hand: float in [-1.0, 1.0]:
		var spot := car.to_global(AXLE * Vector3(hand, 1.0, 1.0))
		laid.append(Transform3D(along, spot))
		multimesh.set_instance_transform(_next % multimesh.instance_count, laid.back())
		_next += 1
	multimesh.visible_instance_count = mini(_next, multimesh.instance_count)
