class_name Ledger
extends RefCounted
## Reads and writes all that can change about one thing in a level, with the nodes of its scene.
##
## That is every script variable that holds a plain value, every exported resource, the engine's
## properties listed here, and how far each animation has got. A node that has more to put right
## afterwards does so in a method called _restored.

const PROPERTIES := {
	"Node2D": [&"position", &"rotation", &"scale", &"visible", &"modulate", &"z_index"],
	"Sprite2D": [&"frame"],
	"Camera2D": [&"offset"],
	"CollisionObject2D": [&"collision_layer", &"collision_mask", &"process_mode"],
	"Area2D": [&"monitoring"],
	"CharacterBody2D": [&"velocity"],
}

var _nodes: Array[Node] = []
var _sprites: Array[AnimatedSprite2D] = []
var _animations: Array[AnimationPlayer] = []
# Each of these two pairs runs side by side: a node, and the name of one of its properties.
var _value_nodes: Array[Node] = []
var _value_names: Array[StringName] = []
var _resource_nodes: Array[Node] = []
var _resource_names: Array[StringName] = []


func _init(thing: Node) -> void:
	_enter(thing)
	for node in thing.find_children("*"):
		_enter(node)


func read() -> Array:
	var animations := []
	for animation in _animations:
		var playing := animation.current_animation if animation.is_playing() else &""
		animations.append([playing, animation.current_animation_position if playing else 0.0])
	var sprites := []
	for sprite in _sprites:
		sprites.append([sprite.animation, sprite.frame, sprite.frame_progress])
	var resources := []
	for index in _resource_nodes.size():
		var resource: Resource = _resource_nodes[index].get(_resource_names[index])
		resources.append(resource.resource_path if resource else "")
	var values := []
	values.resize(_value_nodes.size())
	for index in values.size():
		values[index] = _value_nodes[index].get(_value_names[index])
	return [animations, sprites, resources, values]


func write(entry: Array) -> void:
	# Animations come first, since they set properties themselves.
	for index in _animations.size():
		var playback: Array = entry[0][index]
		_animations[index].stop(true)
		if playback[0]:
			_animations[index].play(playback[0])
			_animations[index].seek(playback[1], true)
	for index in _sprites.size():
		var playback: Array = entry[1][index]
		_sprites[index].play(playback[0])
		_sprites[index].set_frame_and_progress(playback[1], playback[2])
	for index in _resource_nodes.size():
		var path: String = entry[2][index]
		if path and "::" not in path:
			_resource_nodes[index].set(_resource_names[index], load(path))
	for index in _value_nodes.size():
		if _value_nodes[index].get(_value_names[index]) != entry[3][index]:
			_value_nodes[index].set(_value_names[index], entry[3][index])


## To be called once everything in the level has been written.
func settle() -> void:
	for node in _nodes:
		if node is CharacterBody2D:
			# Any test of motion makes physics take in the shapes that have been switched back on.
			node.test_move(node.global_transform, Vector2.ZERO)
		if node.has_method(&"_restored"):
			node.call(&"_restored")


func _enter(node: Node) -> void:
	if node is CollisionShape2D:
		_enter_value(node, &"disabled")
		return
	_nodes.append(node)
	if node is AnimatedSprite2D:
		_sprites.append(node)
	elif node is AnimationPlayer:
		_animations.append(node)
	for type: String in PROPERTIES:
		if node.is_class(type):
			for property: StringName in PROPERTIES[type]:
				_enter_value(node, property)
	var script: Script = node.get_script()
	if script == null:
		return
	for property in script.get_script_property_list():
		if not property["usage"] & PROPERTY_USAGE_SCRIPT_VARIABLE:
			continue
		if property["hint"] == PROPERTY_HINT_RESOURCE_TYPE:
			_resource_nodes.append(node)
			_resource_names.append(property["name"])
		elif property["type"] != TYPE_OBJECT and not _lists_objects(node.get(property["name"])):
			_enter_value(node, property["name"])


func _enter_value(node: Node, property: StringName) -> void:
	_value_nodes.append(node)
	_value_names.append(property)


func _lists_objects(value: Variant) -> bool:
	return value is Array and value.get_typed_builtin() == TYPE_OBJECT
