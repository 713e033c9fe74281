class_name Terrain
extends TileMapLayer
## Answers questions about the tiles. What a tile does is in the tile set's custom data.
## `down` is the way that a box's feet point, as in Mover.

const TILE := 16
## How far below its top a plank's underside is drawn.
const PLANK_DEPTH := 6
const STANDING_SPIKES := Vector2i(0, 4)
const HANGING_SPIKES := Vector2i(2, 4)


func is_solid(box: Rect2) -> bool:
	for cell in _cells_in(box):
		if _read(cell, "solid", false):
			return true
	return false


func is_deadly(box: Rect2, down := 1) -> bool:
	for cell in _cells_in(box):
		var harm := _harm(cell, down)
		harm.position += Vector2(cell * TILE)
		if harm.has_area() and harm.intersects(box):
			return true
	return false


## Whether the sole of that box rests exactly on a plank.
func has_plank_under(box: Rect2, down := 1) -> bool:
	var plank_top := box.end.y if down > 0 else box.position.y - PLANK_DEPTH
	if posmod(int(plank_top), TILE) != 0:
		return false
	for cell in _cells_in(_sole(box, down)):
		if _read(cell, "plank", false):
			return true
	return false


## How fast the ground under that box runs to the right, in pixels a second.
## A belt's underside runs the opposite way to its top.
func belt_under(box: Rect2, down := 1) -> float:
	for cell in _cells_in(_sole(box, down)):
		var speed: float = _read(cell, "belt", 0.0)
		if speed != 0.0:
			return speed * down
	return 0.0


func _sole(box: Rect2, down: int) -> Rect2:
	var y := box.end.y if down > 0 else box.position.y - 1
	return Rect2(box.position.x, y, box.size.x, 1)


## Standing spikes leave a little room for a jump over them. Upside down, hanging ones leave the same.
func _harm(cell: Vector2i, down: int) -> Rect2:
	if down > 0 or get_cell_atlas_coords(cell) != HANGING_SPIKES:
		return _read(cell, "harm", Rect2())
	var atlas: TileSetAtlasSource = tile_set.get_source(get_cell_source_id(cell))
	var harm: Rect2 = atlas.get_tile_data(STANDING_SPIKES, 0).get_custom_data("harm")
	harm.position.y = TILE - harm.end.y
	return harm


func _read(cell: Vector2i, layer: String, otherwise: Variant) -> Variant:
	var data := get_cell_tile_data(cell)
	return data.get_custom_data(layer) if data else otherwise


func _cells_in(box: Rect2) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for y in range(floori(box.position.y / TILE), ceili(box.end.y / TILE)):
		for x in range(floori(box.position.x / TILE), ceili(box.end.x / TILE)):
			cells.append(Vector2i(x, y))
	return cells
