extends RefCounted

const BORDER := 2.0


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


## The baker sees only surfaces, so it would walk inside a box and on top: give it outlines.
func _mesh(blocks: Array, height: float, chunk: Rect2, radius: float) -> NavigationMesh:
	var area := chunk.grow(BORDER)
	var bounds := AABB(
		Vector3(area.position.x, height - 1, area.position.y), Vector3(area.size.x, 4, area.size.y)
	)
	var ground := PlaneMesh.new()
	ground.size = area.size
	var source := NavigationMeshSourceGeometryData3D.new()
	source.add_faces(ground.get_faces(), Transform3D(Basis(), bounds.get_center() + Vector3.DOWN))
	for block: CollisionShape3D in blocks:
		source.add_projected_obstruction(_outline(block), height - 1, 4, false)
	var mesh := NavigationMesh.new()
	mesh.agent_radius = radius
	mesh.filter_baking_aabb = bounds
	mesh.border_size = BORDER
	mesh.edge_max_error = 0.5
	mesh.region_min_size = 0
	NavigationServer3D.bake_from_source_geometry_data(mesh, source)
	var vertices := mesh.vertices
	for index in vertices.size():
		vertices[index].y = height
	return mesh


func _outline(block: CollisionShape3D) -> PackedVector3Array:
	var outline := PackedVector3Array()
	for corner: Vector3 in [
		Vector3(-1, 0, -1), Vector3(1, 0, -1), Vector3(1, 0, 1), Vector3(-1, 0, 1)
	]:
		outline.append(block.to_global(corner * block.shape.size / 2))
	return outline
