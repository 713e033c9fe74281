extends Node

var _spells: Array[int] = []
var _saved := {}


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS


func freeze(branch: Node) -> void:
	_spells.append(branch.get_instance_id())
	_update()


func thaw(branch: Node) -> void:
	_spells.erase(branch.get_instance_id())
	_update()


func _process(_delta: float) -> void:
	_update()


func _update() -> void:
	var frozen := {}
	for id: int in _spells.filter(is_instance_id_valid):
		var branch: Node = instance_from_id(id)
		for node: Node in [branch] + branch.find_children("*", "", true, false):
			frozen[node.get_instance_id()] = node
	# Everything is made safe to disable before anything is disabled.
	var fresh := frozen.keys().filter(func(id: int) -> bool: return id not in _saved)
	for id: int in fresh:
		var node: Node = frozen[id]
		_saved[id] = {"process_mode": node.process_mode}
		if node is CollisionObject2D:
			_saved[id].disable_mode = node.disable_mode
			node.disable_mode = CollisionObject2D.DISABLE_MODE_KEEP_ACTIVE
		if node is RigidBody2D:
			for property: String in ["freeze", "linear_velocity", "angular_velocity"]:
				_saved[id][property] = node.get(property)
			node.freeze = true
	for id: int in fresh:
		if id in _spells:
			frozen[id].process_mode = PROCESS_MODE_DISABLED
	var thawed := _saved.keys().filter(func(id: int) -> bool: return id not in frozen)
	for id: int in thawed.filter(is_instance_id_valid):
		instance_from_id(id).process_mode = _saved[id].process_mode
	for id: int in thawed:
		if is_instance_id_valid(id):
			for property: String in _saved[id]:
				instance_from_id(id).set(property, _saved[id][property])
		_saved.erase(id)
