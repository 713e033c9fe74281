class_name Site
extends Node3D
## One level: its ground, buildings, pad, skip and weather.

const SKIP := preload("res://yard/skip.tscn")
const SKIP_PLACE := Vector3(14, 0, 27)
const GROUND := AABB(Vector3(-300, -4, -300), Vector3(600, 4, 600))

## How far from the middle the helicopter may fly, east or west and north or south.
@export var reach := Vector2(46, 36)

var skip: Skip

var _fixtures: Array[Solid] = []
var _masonry: Array[Solid] = []

@onready var pad: Pad = $Pad
@onready var wind: Wind = $Wind


func _ready() -> void:
	skip = SKIP.instantiate()
	skip.position = SKIP_PLACE
	add_child(skip)
	_fixtures.append(Solid.new(GROUND, 0.0, $Ground))
	for collider: CollisionShape3D in find_children("*", "CollisionShape3D", true, false):
		var body := collider.get_parent()
		if body is Block:
			_masonry.append(Solid.of(collider))
		elif body is StaticBody3D and body is not Load and body != $Ground:
			_fixtures.append(Solid.of(collider))


## The site that something is on, or null.
static func holding(node: Node) -> Site:
	while node and node is not Site:
		node = node.get_parent()
	return node


func structures() -> Array[Structure]:
	var found: Array[Structure] = []
	found.assign($Buildings.get_children())
	return found


func count_condemned() -> int:
	var count := 0
	for structure in structures():
		if not structure.listed:
			count += structure.blocks.size()
	return count


## All that is solid in a region: the ground, fixtures, standing blocks and resting loads.
func solids(region: AABB, except: Load = null) -> Array[Solid]:
	var found: Array[Solid] = []
	for solid in _fixtures:
		if region.intersects(solid.box):
			found.append(solid)
	for solid in _masonry:
		if region.intersects(solid.box) and is_instance_valid(solid.body) and solid.body.standing:
			found.append(solid)
	var bases := region.grow(2.0)
	for cargo: Load in get_tree().get_nodes_in_group("loads"):
		if cargo != except and cargo.state == Load.State.RESTING and bases.has_point(cargo.global_position):
			found.append(cargo.solid())
	return found
