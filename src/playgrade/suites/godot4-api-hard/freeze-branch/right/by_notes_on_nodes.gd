extends Node

const NOTE := &"time_stop_note"
const SPELLS := &"time_stop_spells"


func _ready() -> void:
	get_tree().process_frame.connect(_sweep)


func freeze(branch: Node) -> void:
	branch.set_meta(SPELLS, branch.get_meta(SPELLS, 0) + 1)


func thaw(branch: Node) -> void:
	branch.set_meta(SPELLS, maxi(branch.get_meta(SPELLS, 0) - 1, 0))


func _sweep() -> void:
	_visit(get_tree().root, false)


func _visit(node: Node, frozen: bool) -> void:
	frozen = frozen or node.get_meta(SPELLS, 0) > 0
	if not frozen and node.has_meta(NOTE):
		for entry: Array in node.get_meta(NOTE):
			node.set(entry[0], entry[1])
		node.remove_meta(NOTE)
	for child in node.get_children(true):
		_visit(child, frozen)
	if frozen and not node.has_meta(NOTE):
		var note := []
		for property: String in [
			"process_mode", "disable_mode", "linear_velocity", "angular_velocity"
		]:
			if property in node:
				note.append([property, node.get(property)])
		node.set_meta(NOTE, note)
		if node is RigidBody2D:
			node.disable_mode = CollisionObject2D.DISABLE_MODE_MAKE_STATIC
		elif node is CollisionObject2D:
			node.disable_mode = CollisionObject2D.DISABLE_MODE_KEEP_ACTIVE
		node.process_mode = PROCESS_MODE_DISABLED
