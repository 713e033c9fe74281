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
	for body in _bodies():
		if body is RigidBody3D:
			body.sleeping = false
	for part: CollisionShape3D in _parts:
		part.disabled = not _solid


## No query finds a body that is on no layer, though the bridge stops it.
func _bodies() -> Array[Node]:
	return get_tree().root.find_children("*", "PhysicsBody3D", true, false)


func _holds_up(body: PhysicsBody3D) -> bool:
	if body is StaticBody3D:
		return false
	var space := get_world_3d().space
	_enable(true, space)
	var meets := _meets(body, 0.001)
	_enable(false, space)
	return meets


func _enable(enabled: bool, space: RID) -> void:
	PhysicsServer3D.body_set_space(get_rid(), RID())
	for part: CollisionShape3D in _parts:
		part.disabled = not enabled
	PhysicsServer3D.body_set_space(get_rid(), space)


func _meets(body: PhysicsBody3D, margin: float) -> bool:
	var hit := KinematicCollision3D.new()
	if body.test_move(body.global_transform, Vector3.ZERO, hit, margin, true, 32):
		for index in hit.get_collision_count():
			if hit.get_collider(index) == self:
				return true
	return false
