class_name Memory
extends RefCounted
## The last few seconds of a round, a moment for each tick, so that they can be undone.
## It keeps every script variable of Pip and the props, apart from links to other objects.

const TICKS := 240
const SPRITE_FIELDS: Array[StringName] = [&"frame", &"position", &"rotation", &"flip_h"]
const ROUND_FIELDS: Array[StringName] = [&"phase", &"age", &"wait"]

var _stage: Round
var _moments: Array[Dictionary] = []
var _fields := {}


func _init(stage: Round) -> void:
	_stage = stage


func forget() -> void:
	_moments.clear()


## Before each tick.
func note() -> void:
	var lasting := [[_stage, _read(_stage, ROUND_FIELDS)], [_stage.pip, _state_of(_stage.pip)]]
	var passing := []
	for prop in _stage.props:
		if prop.is_passing:
			passing.append([prop.scene_file_path, _state_of(prop)])
		elif prop.can_be_undone():
			var sprite := prop.get_node("Sprite")
			lasting.append([prop, _state_of(prop)])
			lasting.append([sprite, _read(sprite, SPRITE_FIELDS)])
	_moments.append({"lasting": lasting, "passing": passing})
	if _moments.size() > TICKS:
		_moments.pop_front()


## Undoes one tick, if any is remembered.
func undo() -> void:
	if _moments.is_empty():
		return
	var moment: Dictionary = _moments.pop_back()
	for entry: Array in moment.lasting:
		_write(entry[0], entry[1])
	for prop: Prop in _stage.props.duplicate():
		if prop.is_passing:
			_stage.remove_prop(prop)
	for entry: Array in moment.passing:
		var prop: Prop = load(entry[0]).instantiate()
		_write(prop, entry[1])
		_stage.add_prop(prop)


func _state_of(node: Node2D) -> Dictionary:
	var script: Script = node.get_script()
	if not _fields.has(script):
		var fields: Array[StringName] = [&"position", &"visible"]
		for field in node.get_property_list():
			if field.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and field.type != TYPE_OBJECT:
				fields.append(field.name)
		_fields[script] = fields
	return _read(node, _fields[script])


func _read(node: Node, fields: Array[StringName]) -> Dictionary:
	var state := {}
	for field in fields:
		state[field] = node.get(field)
	return state


func _write(node: Node, state: Dictionary) -> void:
	for field: StringName in state:
		node.set(field, state[field])
