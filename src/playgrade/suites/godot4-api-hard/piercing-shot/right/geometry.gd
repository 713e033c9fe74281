extends Node3D


func pierce(from: Vector3, to: Vector3, mask: int) -> Array:
	var hits := []
	for collider in _candidates(from, to, mask):
		var distance := _distance(collider, from, to)
		if distance >= 0 and not collider.disabled:
			hits.append({"shape": collider, "distance": distance})
	hits.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a.distance < b.distance)
	return hits


func _candidates(_from: Vector3, _to: Vector3, mask: int) -> Array[CollisionShape3D]:
	var found: Array[CollisionShape3D] = []
	for collider in get_tree().root.find_children("*", "CollisionShape3D", true, false):
		if collider.get_parent().collision_layer & mask:
			found.append(collider)
	return found


func _distance(collider: CollisionShape3D, from: Vector3, to: Vector3) -> float:
	var start := collider.to_local(from)
	var end := collider.to_local(to)
	var shape := collider.shape
	var points := []
	if shape is BoxShape3D:
		points = [AABB(-shape.size / 2, shape.size).intersects_segment(start, end)]
	elif shape is SphereShape3D:
		if start.length() < shape.radius:
			return 0.0
		points = (
			Array(Geometry3D.segment_intersects_sphere(start, end, Vector3.ZERO, shape.radius))
			. slice(0, 1)
		)
	else:
		var faces: PackedVector3Array = shape.get_faces()
		for at in range(0, faces.size(), 3):
			points.append(
				Geometry3D.segment_intersects_triangle(
					start, end, faces[at], faces[at + 1], faces[at + 2]
				)
			)
	var distances := (
		points.filter(func(point: Variant) -> bool: return point != null).map(start.distance_to)
	)
	return distances.min() if distances else -1.0
