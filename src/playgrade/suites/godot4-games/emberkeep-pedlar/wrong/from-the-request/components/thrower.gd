class_name Thrower
extends Spawner
## Throws the boomerang, once Wren has one.


func throw(direction: Vector2) -> void:
	if Progress.owns(&"boomerang") and not get_tree().get_first_node_in_group(&"boomerang"):
		var boomerang := spawn() as Boomerang
		boomerang.direction = direction
