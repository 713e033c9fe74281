class_name Skip
extends StaticBody3D
## Where machines are sold. The origin is the middle of its floor.

const HALF_WIDTH := 4.0
const WALL := 0.3
const RIM := 1.5
## A machine this high is still in the skip if it is clear of the walls: it lies on something in it.
const HEAPED := 2.1
const WEIGHING_TIME := 0.4
const CRUSH_TIME := 0.3

var _waited: Dictionary[StringName, float] = {}


func _physics_process(delta: float) -> void:
	var waited: Dictionary[StringName, float] = {}
	for machine in machines():
		var id := machine.name
		waited[id] = _waited.get(id, 0.0) + delta
		if waited[id] >= WEIGHING_TIME:
			get_tree().call_group("foreman", "on_salvaged", machine)
	_waited = waited


## The machines that are at rest in it.
func machines() -> Array[Machine]:
	var found: Array[Machine] = []
	for machine: Machine in get_tree().get_nodes_in_group("machines"):
		if _surrounds(machine) and machine.is_at_rest():
			found.append(machine)
	return found


## Takes the machine away, and shows a likeness of it being crushed flat.
func swallow(machine: Machine) -> void:
	var likeness := MeshInstance3D.new()
	likeness.mesh = machine.get_node("Mesh").mesh
	likeness.position = to_local(machine.global_position)
	add_child(likeness)
	var tween := likeness.create_tween()
	tween.tween_property(likeness, "scale", Vector3(1.2, 0.02, 1.2), CRUSH_TIME)
	tween.tween_callback(likeness.queue_free)
	machine.remove()


func _surrounds(machine: Machine) -> bool:
	var place := to_local(machine.global_position)
	var out := maxf(absf(place.x), absf(place.z))
	if place.y < RIM + 0.1:
		return out < HALF_WIDTH and place.y < RIM - 0.1
	return out + machine.bounds().size.x / 2.0 <= HALF_WIDTH - WALL and place.y < HEAPED
