extends TileMapLayer

var _passable := {}
var _seen := PackedByteArray()


func _process(_delta: float) -> void:
	if tile_map_data != _seen:
		_seen = tile_map_data
		notify_runtime_tile_data_update()


func set_passable(cell: Vector2i, passable: bool) -> void:
	_passable[cell] = passable
	notify_runtime_tile_data_update()


func cell_hit(from: Vector2, to: Vector2) -> Variant:
	var query := PhysicsRayQueryParameters2D.create(from, to)
	var hit := get_world_2d().direct_space_state.intersect_ray(query)
	while hit and hit.collider != self:
		query.exclude += [hit.rid]
		hit = get_world_2d().direct_space_state.intersect_ray(query)
	return local_to_map(to_local(hit.position - hit.normal * 0.05)) if hit else null


func _use_tile_data_runtime_update(coords: Vector2i) -> bool:
	# A cell is rebuilt only if this says so, even to make it solid again.
	return coords in _passable


func _tile_data_runtime_update(coords: Vector2i, tile_data: TileData) -> void:
	if not _passable[coords]:
		return
	for layer in tile_set.get_physics_layers_count():
		tile_data.set_collision_polygons_count(layer, 0)
