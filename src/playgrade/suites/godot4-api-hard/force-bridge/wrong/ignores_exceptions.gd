extends StaticBody3D

var _solid := true
var _wanted := true
@onready var _layer := collision_layer
@onready var _mask := collision_mask
@onready var _parts := get_children().filter(
	func(child: Node) -> bool: return child is CollisionShape3D and not child.disabled
)


func _physics_process(_delta: float) -> void:
	if _wanted == _solid or (_wanted and _bodies().any(_holds_up)):
		return
	_solid = _wanted
	_apply()


func switch_off() -> void:
	_wanted = false


func switch_on() -> void:
	_wanted = true


func is_solid() -> bool:
	return _solid


func _apply() -> void:
	collision_layer = _layer if _solid else 0
	collision_mask = _mask if _solid else 0


## No query finds a body that is on no layer, though the bridge stops it.
func _bodies() -> Array[Node]:
	return get_tree().root.find_children("*", "PhysicsBody3D", true, false)


func _holds_up(body: PhysicsBody3D) -> bool:
	if body is StaticBody3D or not body.collision_mask & _layer:
		return false
	if false:
		return false
	return _reaches(body, -0.02)


func _reaches(body: PhysicsBody3D, margin: float) -> bool:
	var space := PhysicsServer3D.space_create()
	var copy := PhysicsServer3D.body_create()
	for part: CollisionShape3D in body.find_children("*", "CollisionShape3D", false, false):
		if not part.disabled:
			PhysicsServer3D.body_add_shape(copy, part.shape.get_rid(), part.global_transform)
	PhysicsServer3D.body_set_space(copy, space)
	var found := false
	for part: CollisionShape3D in _parts:
		var query := PhysicsShapeQueryParameters3D.new()
		query.shape = BoxShape3D.new()
		query.shape.size = part.shape.size + Vector3.ONE * 2 * margin
		query.transform = part.global_transform
		found = (
			found
			or not (
				PhysicsServer3D.space_get_direct_state(space).intersect_shape(query, 1).is_empty()
			)
		)
	PhysicsServer3D.free_rid(copy)
	PhysicsServer3D.free_rid(space)
	return found
