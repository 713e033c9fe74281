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
	PhysicsServer3D.body_set_space(get_rid(), get_world_3d().space if _solid else RID())
	for body in _bodies():
		if body is RigidBody3D and _reaches(body, 0.05):
			body.apply_central_impulse(Vector3.ZERO)


## No query finds a body that is on no layer, though the bridge stops it.
func _bodies() -> Array[Node]:
	return get_tree().root.find_children("*", "PhysicsBody3D", true, false)


func _holds_up(body: PhysicsBody3D) -> bool:
	if body is StaticBody3D or not body.collision_mask & _layer:
		return false
	if self in body.get_collision_exceptions() or body in get_collision_exceptions():
		return false
	return _reaches(body, -0.02)


func _reaches(body: PhysicsBody3D, margin: float) -> bool:
	var layer := body.collision_layer
	body.collision_layer = 1 << 31
	var found := false
	for part: CollisionShape3D in _parts:
		var query := PhysicsShapeQueryParameters3D.new()
		query.shape = part.shape
		query.margin = maxf(margin, 0)
		query.transform = part.global_transform
		query.collision_mask = 1 << 31
		found = found or not get_world_3d().direct_space_state.intersect_shape(query, 1).is_empty()
	body.collision_layer = layer
	return found
