extends StaticBody3D
## A bridge that can be switched off, and that never turns solid round a body.
##
## Queries cannot find a body that is on no layer, though the bridge may well stop it.
## So bodies are found in the scene tree, and tested against a copy of the bridge in a
## private physics space.

# Boxes are shrunk by this to look for bodies inside. It is under 5 cm at a corner too.
const INSET := 0.028
# Boxes are grown by this to look for bodies that lie on them.
const CONTACT_REACH := 0.06
# A body that is slow to gain speed would fall asleep again if it were woken only once.
const WAKE_TICKS := 30

var _solid := true
var _wanted := true
var _must_find_riders := false
var _riders: Array[PhysicsBody3D] = []
var _wake_ticks_left := 0
var _probe_space := RID()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _probe_space.is_valid():
		PhysicsServer3D.free_rid(_probe_space)


func _physics_process(_delta: float) -> void:
	if _must_find_riders:
		_must_find_riders = false
		_riders = _find_stopped_bodies(CONTACT_REACH)
		_wake_ticks_left = WAKE_TICKS
	if _wake_ticks_left > 0:
		_wake_ticks_left -= 1
		_wake_riders()
	if _wanted and not _solid and _find_stopped_bodies(-INSET).is_empty():
		_become_solid()


func switch_off() -> void:
	_wanted = false
	if not _solid:
		return
	_solid = false
	_must_find_riders = true
	# Only the server is told, so the node's properties still say what to go back to.
	PhysicsServer3D.body_set_collision_layer(get_rid(), 0)
	PhysicsServer3D.body_set_collision_mask(get_rid(), 0)


func switch_on() -> void:
	_wanted = true


func is_solid() -> bool:
	return _solid


func _become_solid() -> void:
	_solid = true
	_wake_ticks_left = 0
	# Registering the shapes afresh pairs them with bodies that are already close by.
	for owner_id in get_shape_owners():
		if not is_shape_owner_disabled(owner_id):
			shape_owner_set_disabled(owner_id, true)
			shape_owner_set_disabled(owner_id, false)
	PhysicsServer3D.body_set_collision_layer(get_rid(), collision_layer)
	PhysicsServer3D.body_set_collision_mask(get_rid(), collision_mask)


# The engine passes the waking on to whatever lies on these bodies.
func _wake_riders() -> void:
	for index in _riders.size():
		if not is_instance_valid(_riders[index]):
			continue
		var rigid := _riders[index] as RigidBody3D
		if rigid != null and not rigid.freeze:
			rigid.sleeping = false


# The bodies that the bridge would stop, and that touch its boxes when grown by `grow`.
func _find_stopped_bodies(grow: float) -> Array[PhysicsBody3D]:
	var found: Array[PhysicsBody3D] = []
	if not _probe_space.is_valid():
		_probe_space = PhysicsServer3D.space_create()

	var probe := PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_mode(probe, PhysicsServer3D.BODY_MODE_STATIC)
	var boxes := _add_boxes(probe, grow)
	PhysicsServer3D.body_set_space(probe, _probe_space)

	var state := PhysicsServer3D.space_get_direct_state(_probe_space)
	var space := get_world_3d().space
	for node in get_tree().root.find_children("*", "PhysicsBody3D", true, false):
		var body := node as PhysicsBody3D
		if body is StaticBody3D or PhysicsServer3D.body_get_space(body.get_rid()) != space:
			continue
		if (PhysicsServer3D.body_get_collision_mask(body.get_rid()) & collision_layer) == 0:
			continue
		if _touches_probe(body, state) and not _is_excepted(body):
			found.append(body)

	PhysicsServer3D.free_rid(probe)
	boxes.clear()
	return found


# Copies the enabled boxes to the probe. The result must be kept while the probe lives.
func _add_boxes(probe: RID, grow: float) -> Array[BoxShape3D]:
	var boxes: Array[BoxShape3D] = []
	for owner_id in get_shape_owners():
		if is_shape_owner_disabled(owner_id):
			continue
		var place := global_transform * shape_owner_get_transform(owner_id)
		for index in shape_owner_get_shape_count(owner_id):
			var original := shape_owner_get_shape(owner_id, index) as BoxShape3D
			if original == null:
				continue
			var full_size := original.size * place.basis.get_scale().abs()
			var box := BoxShape3D.new()
			box.margin = 0.001
			box.size = (full_size + Vector3.ONE * grow * 2.0).max(Vector3.ONE * 0.005)
			boxes.append(box)
			PhysicsServer3D.body_add_shape(probe, box.get_rid(), place.orthonormalized())
	return boxes


func _touches_probe(body: PhysicsBody3D, state: PhysicsDirectSpaceState3D) -> bool:
	var query := PhysicsShapeQueryParameters3D.new()
	for owner_id in body.get_shape_owners():
		if body.is_shape_owner_disabled(owner_id):
			continue
		query.transform = body.global_transform * body.shape_owner_get_transform(owner_id)
		for index in body.shape_owner_get_shape_count(owner_id):
			query.shape = body.shape_owner_get_shape(owner_id, index)
			if not state.intersect_shape(query, 1).is_empty():
				return true
	return false


func _is_excepted(body: PhysicsBody3D) -> bool:
	return body.get_collision_exceptions().has(self) or get_collision_exceptions().has(body)
