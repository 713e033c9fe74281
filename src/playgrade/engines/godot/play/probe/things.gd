## Finding, reading and setting up what is in the world.

const Screen := preload("screen.gd")
const Values := preload("values.gd")

const CLASSES_OF_KIND := {
	"area": ["Area2D", "Area3D"],
	"body": ["PhysicsBody2D", "PhysicsBody3D"],
	"button": ["BaseButton"],
	"camera": ["Camera2D", "Camera3D"],
	"character": ["CharacterBody2D", "CharacterBody3D"],
	"light": ["Light2D", "Light3D"],
	"slider": ["Slider"],
	"sound": ["AudioStreamPlayer", "AudioStreamPlayer2D", "AudioStreamPlayer3D"],
	"world": ["Node2D", "Node3D"],
}


static func op_find(_state: Dictionary, request: Dictionary, within: Node) -> Dictionary:
	var found := []
	for node in within.find_children(
		request.get("name", "*"), request.get("type", ""), true, false
	):
		if request.has("group") and not node.is_in_group(request.group):
			continue
		if request.has("kind") and not CLASSES_OF_KIND[request.kind].any(node.is_class):
			continue
		if not node.is_queued_for_deletion():
			found.append([str(node.get_path()), node.get_class(), read(node, "position")])
			if found.size() >= request.get("enough", INF):
				break
	return {"things": found}


static func op_sample(_state: Dictionary, request: Dictionary, root: Node) -> Dictionary:
	var values := []
	for watch: Array in request.watch:
		var node := root.get_node_or_null(watch[0])
		values.append(read(node, watch[1]) if node else null)
	return {"values": values}


static func op_write(_state: Dictionary, request: Dictionary, node: Node) -> Dictionary:
	var property: String = request.property
	if not property.get_slice(":", 0) in node:
		return {"error": "it has no property " + property}
	node.set_indexed(property, Values.decode(request.value, node.get_indexed(property)))
	_show_moves(node)
	return {"done": true}


static func op_call(_state: Dictionary, request: Dictionary, node: Node) -> Dictionary:
	if not node.has_method(request.method):
		return {"error": "it has no method " + request.method}
	var arguments: Array = request.arguments.map(Values.decode)
	var value: Variant = node.callv(request.method, arguments)
	if is_instance_valid(node):
		_show_moves(node)
	return {"value": Values.encode(value)}


## The engine tells the renderer and physics of a move only at the next frame.
static func _show_moves(node: Node) -> void:
	if (node is Node3D or node is CanvasItem) and node.is_inside_tree():
		node.force_update_transform()


static func op_place(_state: Dictionary, request: Dictionary, node: Node) -> Dictionary:
	var to: Variant = Values.point(request.to)
	if typeof(node.get("global_position")) != typeof(to):
		return {"error": "it has no position with %d coordinates" % request.to.size()}
	node.global_position = to
	for speed: String in ["velocity", "linear_velocity"]:
		if typeof(node.get(speed)) == typeof(to):
			node.set(speed, to * 0)
	node.force_update_transform()
	node.reset_physics_interpolation()
	return {"done": true}


static func op_load_level(state: Dictionary, request: Dictionary, _node: Node) -> Dictionary:
	if state.tree.change_scene_to_file(request.level) != OK:
		return {"error": "cannot load " + request.level}
	return {"done": true}


static func op_load_resource(_state: Dictionary, request: Dictionary, _node: Node) -> Dictionary:
	var resource := load(request.resource)
	if resource is Shader:
		resource.get_shader_uniform_list()  # it is compiled on first use
	if resource is GDScript:
		return {"loaded": resource.get_instance_base_type() != &""}
	return {"loaded": resource != null}


static func op_status(state: Dictionary, _request: Dictionary, root: Node) -> Dictionary:
	var level: Node = state.tree.current_scene
	return {
		"level": level.scene_file_path if level else null,
		"paused": state.tree.paused,
		"screen": Values.encode(root.get_viewport().get_visible_rect().size),
		"actions": Values.encode(InputMap.get_actions()),
	}


static func op_digest(_state: Dictionary, _request: Dictionary, root: Node) -> Dictionary:
	var hasher := HashingContext.new()
	hasher.start(HashingContext.HASH_SHA256)
	for node in root.find_children("*", "", true, false):
		var facts := [node.get_class(), node.get_child_count()]
		for property: String in ["transform", "visible", "modulate", "text", "frame", "playing"]:
			facts.append(node.get(property))
		var script: Script = node.get_script()
		for property: Dictionary in script.get_script_property_list() if script else []:
			if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
				facts.append(Values.encode(node.get(property.name)))
		hasher.update(var_to_bytes(facts))
	return {"digest": hasher.finish().hex_encode()}


static func op_quit(state: Dictionary, _request: Dictionary, root: Node) -> Dictionary:
	root.propagate_notification(Node.NOTIFICATION_WM_CLOSE_REQUEST)
	state.tree.quit()
	return {"done": true}


## A field that starts with a dot is one of the game's own properties.
static func read(node: Node, field: String) -> Variant:
	match field:
		"exists":
			return true
		"visible":
			return Screen.is_shown(node)
		"position":
			if node is Node2D:
				return Values.encode((node as Node2D).global_position)
			if node is Node3D:
				return Values.encode((node as Node3D).global_position)
			return Values.encode((node as Control).global_position) if node is Control else null
		"bounds":
			return Values.encode(Screen.world_bounds(node))
	return Values.encode(node.get_indexed(field.substr(1)))
