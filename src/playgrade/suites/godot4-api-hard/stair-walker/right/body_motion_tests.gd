extends CharacterBody3D

const STEP := 0.34
const RADIUS := 0.4

var walk := Vector3.ZERO
var _fall := 0.0


func _physics_process(delta: float) -> void:
	var here := global_position
	if _free(here, Vector3.DOWN * 0.03) == 1.0:
		_fall += 9.8 * delta
		move_and_collide(walk * delta)
		move_and_collide(Vector3.DOWN * _fall * delta)
		return
	_fall = 0.0
	if walk.is_zero_approx():
		return
	var lift := STEP * _free(here, Vector3.UP * STEP)
	var ahead := here + Vector3.UP * lift
	ahead += walk * delta * _free(ahead, walk * delta)
	var drop := Vector3.DOWN * (lift + STEP)
	var share := _free(ahead, drop)
	if share == 1.0:
		global_position = ahead + Vector3.DOWN * lift
	elif _can_stand(ahead + drop * share, _contact(here).y):
		global_position = ahead + drop * share


## On an edge the contact's normal is steep, so a ray reads the surface just beyond it.
func _can_stand(feet: Vector3, ground: float) -> bool:
	var point := _contact(feet)
	var beyond := point + ((point - feet) * Vector3(1, 0, 1)).normalized() * 0.02
	var ray := PhysicsRayQueryParameters3D.create(
		beyond + Vector3.UP * 0.1, beyond + Vector3.DOWN * 0.1, collision_mask, [get_rid()]
	)
	var hit := get_world_3d().direct_space_state.intersect_ray(ray)
	return point.y - ground <= STEP and (hit.is_empty() or hit.normal.y > 0.7)


func _contact(feet: Vector3) -> Vector3:
	var query := _query(feet + Vector3.DOWN * 0.03)
	var points := get_world_3d().direct_space_state.collide_shape(query)
	var highest := feet + Vector3.DOWN * 0.03
	for index in range(1, points.size(), 2):
		if points[index].y > highest.y:
			highest = points[index]
	return highest


func _free(feet: Vector3, motion: Vector3) -> float:
	var hit := KinematicCollision3D.new()
	if not test_move(Transform3D(Basis(), feet), motion, hit):
		return 1.0
	return clampf(hit.get_travel().dot(motion) / motion.length_squared(), 0.0, 0.999)


func _query(feet: Vector3) -> PhysicsShapeQueryParameters3D:
	var query := PhysicsShapeQueryParameters3D.new()
	query.shape = get_child(0).shape
	query.transform.origin = feet + get_child(0).position
	query.exclude = [get_rid()]
	return query
