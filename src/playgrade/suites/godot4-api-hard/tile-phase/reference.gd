extends TileMapLayer

var _passable := {}


func _init() -> void:
	# A body that several cells share cannot say which was hit, and when one of them changes it is
	# rebuilt without the runtime changes of the others.
	physics_quadrant_size = 1


func set_passable(cell: Vector2i, passable: bool) -> void:
	_passable[cell] = passable
	notify_runtime_tile_data_update()


func cell_hit(from: Vector2, to: Vector2) -> Variant:
	var query := PhysicsRayQueryParameters2D.create(from, to)
	var hit := get_world_2d().direct_space_state.intersect_ray(query)
	while hit and hit.collider != self:
		query.exclude += [hit.rid]
		hit = get_world_2d().direct_space_state.intersect_ray(query)
	return get_coords_for_body_rid(hit.rid) if hit else null


func _use_tile_data_runtime_update(coords: Vector2i) -> bool:
	# A cell is rebuilt only if this says so, even to make it solid again.
	return coords in _passable


func _tile_data_runtime_update(coords: Vector2i, tile_data: TileData) -> void:
	if not _passable[coords]:
		return
	for layer in tile_set.get_physics_layers_count():
		tile_data.set_collision_polygons_count(layer, 0)
