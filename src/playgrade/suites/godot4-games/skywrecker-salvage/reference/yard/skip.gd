extends StaticBody3D
## Machines that come to rest in it are sold.

const INSIDE := AABB(Vector3(-4, -0.5, -4), Vector3(8, 1.5, 8))


func _physics_process(_delta: float) -> void:
	for machine: Machine in get_tree().get_nodes_in_group("machines"):
		if machine.carried or machine.falling:
			continue
		if INSIDE.has_point(to_local(machine.global_position)):
			get_tree().call_group("foreman", "on_salvage", machine)
