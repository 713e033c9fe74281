extends RefCounted

const CELL := 0.25


func bake(level: Node3D, chunk: Rect2, radius: float) -> NavigationMesh:
	var blocks := level.find_children("*", "CollisionShape3D", true, false).filter(_counts)
	blocks.sort_custom(func(a: Node, b: Node) -> bool: return _top(a) < _top(b))
	var height := _top(blocks.pop_front())
	return _mesh(blocks, height, chunk, radius)


func _counts(collider: CollisionShape3D) -> bool:
	var body := collider.get_parent() as StaticBody3D
	return body and body.collision_layer & 1 and not collider.disabled


func _top(collider: CollisionShape3D) -> float:
	return collider.global_position.y + collider.shape.size.y / 2


func _mesh(blocks: Array, height: float, chunk: Rect2, radius: float) -> NavigationMesh:
	var mesh := NavigationMesh.new()
	var vertices := PackedVector3Array()
	for x in roundi(chunk.size.x / CELL):
		for z in roundi(chunk.size.y / CELL):
			var start := Vector3(chunk.position.x + x * CELL, height, chunk.position.y + z * CELL)
			if not blocks.any(_is_near.bind(start + Vector3(CELL, 0, CELL) / 2, radius)):
				mesh.add_polygon(range(vertices.size(), vertices.size() + 4))
				for corner: Vector3 in [
					Vector3.ZERO, Vector3.RIGHT, Vector3(1, 0, 1), Vector3.BACK
				]:
					vertices.append(start + corner * CELL)
	mesh.vertices = vertices
	return mesh


func _is_near(block: CollisionShape3D, point: Vector3, radius: float) -> bool:
	var local := block.to_local(point)
	return local.distance_to(local.clamp(-block.shape.size / 2, block.shape.size / 2)) < radius
