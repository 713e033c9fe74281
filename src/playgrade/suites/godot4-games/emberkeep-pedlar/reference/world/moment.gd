class_name Moment
extends RefCounted
## An instant of play as plain data, from which a freshly loaded floor can carry on.
##
## Doors, levers and chests follow from the adventure's facts. Of every other piece it holds the
## place, the animations and each plain script variable. What follows from those is put right in
## _on_restored, which any node of the level may have.

const PLAIN: Array[int] = [TYPE_BOOL, TYPE_INT, TYPE_FLOAT, TYPE_VECTOR2, TYPE_ARRAY]

## For each scene, the properties to keep of each of its nodes.
static var _layouts := {}


static func capture(level: Level) -> Dictionary:
	var pieces := []
	for piece in level.pieces():
		if not piece.is_queued_for_deletion():
			pieces.append(_describe(piece, level))
	return {"adventure": Progress.state.to_text(), "music": Audio.tune(), "pieces": pieces}


static func restore(level: Level, moment: Dictionary) -> void:
	var gone := level.pieces()
	for entry: Dictionary in moment.pieces:
		var piece := level.get_node(entry.path) if entry.has("path") else _spawn(entry, level)
		gone.erase(piece)
		_apply(entry, piece)
	for piece in gone:
		piece.free()
	for node in level.find_children("*", "", true, false):
		if node.has_method(&"_on_restored"):
			node.call(&"_on_restored")
	Audio.play_music(load(moment.music))


static func _describe(piece: Node2D, level: Level) -> Dictionary:
	var entry := {"values": [], "playing": {}}
	if piece.owner == level or piece is Player:
		entry.path = level.get_path_to(piece)
	else:
		entry.scene = piece.scene_file_path
		entry.home = level.get_path_to(piece.get_parent())
	if piece is Pickup:
		entry.item = piece.item.resource_path
	var layout := _layout(piece)
	for path: NodePath in layout:
		var node := piece.get_node(path)
		if node is AnimationPlayer and node.is_playing():
			entry.playing[path] = [node.current_animation, node.current_animation_position]
		for property: StringName in layout[path]:
			entry.values.append(_copy(node.get(property)))
	return entry


static func _spawn(entry: Dictionary, level: Level) -> Node:
	var piece := (load(entry.scene) as PackedScene).instantiate()
	if piece is Pickup:
		piece.item = load(entry.item)
	level.get_node(entry.home).add_child(piece)
	return piece


static func _apply(entry: Dictionary, piece: Node) -> void:
	for path: NodePath in entry.playing:
		var animation := piece.get_node(path) as AnimationPlayer
		animation.play(entry.playing[path][0])
		animation.seek(entry.playing[path][1], true)
	var layout := _layout(piece)
	var index := 0
	for path: NodePath in layout:
		for property: StringName in layout[path]:
			piece.get_node(path).set(property, _copy(entry.values[index]))
			index += 1


static func _copy(value: Variant) -> Variant:
	return value.duplicate() if value is Array else value


static func _layout(piece: Node) -> Dictionary:
	if not _layouts.has(piece.scene_file_path):
		var layout := {^".": _properties(piece) + [&"position"]}
		for node in piece.find_children("*"):
			var properties := _properties(node)
			if properties or node is AnimationPlayer:
				layout[piece.get_path_to(node)] = properties
		_layouts[piece.scene_file_path] = layout
	return _layouts[piece.scene_file_path]


static func _properties(node: Node) -> Array:
	var names := []
	for property in node.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and property.type in PLAIN:
			names.append(StringName(property.name))
	if node is AnimatedSprite2D:
		names.append_array([&"animation", &"frame", &"position"])
	elif node is Sword:
		names.append(&"rotation")
	return names
