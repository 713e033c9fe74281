class_name Spawner
extends Marker2D
## Puts a scene into the level, beside the actor or prop that owns this node.

@export var scene: PackedScene


func spawn() -> Node2D:
	var home := owner.get_parent() as Node2D
	var node := scene.instantiate() as Node2D
	node.position = home.to_local(global_position)
	# At once, and under a name that can be given again, so that a Recorder misses nothing.
	home.add_child(node, true)
	return node
