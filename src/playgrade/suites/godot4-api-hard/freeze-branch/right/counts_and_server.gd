extends Node

var _spells := {}
var _undo := {}


func _ready() -> void:
	get_tree().node_added.connect(func(node: Node) -> void: _review.call_deferred(node))


func freeze(branch: Node) -> void:
	_spells[branch] = _spells.get(branch, 0) + 1
	_review(branch)


func thaw(branch: Node) -> void:
	_spells[branch] = maxi(_spells.get(branch, 0) - 1, 0)
	_review(branch)


func _is_frozen(node: Node) -> bool:
	return node != null and (_spells.get(node, 0) > 0 or _is_frozen(node.get_parent()))


func _review(node: Variant) -> void:
	if not is_instance_valid(node):
		return
	var frozen := _is_frozen(node)
	if not frozen and node in _undo:
		for step: Callable in _undo[node]:
			step.call()
		_undo.erase(node)
	for child: Node in node.get_children(true):
		_review(child)
	if not frozen or node in _undo:
		return
	_undo[node] = [node.set_process_mode.bind(node.process_mode)]
	if node is CollisionObject2D:
		_undo[node].append(node.set_disable_mode.bind(node.disable_mode))
		node.disable_mode = CollisionObject2D.DISABLE_MODE_KEEP_ACTIVE
	if node is RigidBody2D:
		var body: RID = node.get_rid()
		_undo[node].append(
			PhysicsServer2D.body_set_mode.bind(body, PhysicsServer2D.body_get_mode(body))
		)
		_undo[node].append(node.set_linear_velocity.bind(node.linear_velocity))
		_undo[node].append(node.set_angular_velocity.bind(node.angular_velocity))
		PhysicsServer2D.body_set_mode(body, PhysicsServer2D.BODY_MODE_STATIC)
	node.process_mode = PROCESS_MODE_DISABLED
