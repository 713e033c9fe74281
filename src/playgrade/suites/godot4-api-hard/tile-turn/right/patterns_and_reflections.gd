extends TileMapLayer

const H := TileSetAtlasSource.TRANSFORM_FLIP_H
const V := TileSetAtlasSource.TRANSFORM_FLIP_V
const T := TileSetAtlasSource.TRANSFORM_TRANSPOSE


func turn(area: Rect2i, quarter_turns: int) -> Rect2i:
	var quarter := quarter_turns & 3
	var swapped := Vector2i(area.size.y, area.size.x)
	var covered := Rect2i(area.position, swapped if quarter & 1 else area.size)
	_reflect(area, covered, [0, T | H, H | V, T | V][quarter])
	return covered


func mirror(area: Rect2i) -> void:
	_reflect(area, area, H)


func _reflect(area: Rect2i, covered: Rect2i, flags: int) -> void:
	var pattern := TileMapPattern.new()
	for cell in get_used_cells():
		if area.has_point(cell):
			var at := cell - area.position
			var id := get_cell_alternative_tile(cell)
			if flags & T:
				at = Vector2i(at.y, at.x)
				var data := get_cell_tile_data(cell)
				if (data.flip_h != bool(id & H)) != (data.flip_v != bool(id & V)):
					id ^= H | V
			if flags & H:
				at.x = covered.size.x - 1 - at.x
			if flags & V:
				at.y = covered.size.y - 1 - at.y
			pattern.set_cell(at, get_cell_source_id(cell), get_cell_atlas_coords(cell), id ^ flags)
		if area.has_point(cell) or covered.has_point(cell):
			erase_cell(cell)
	set_pattern(covered.position, pattern)
