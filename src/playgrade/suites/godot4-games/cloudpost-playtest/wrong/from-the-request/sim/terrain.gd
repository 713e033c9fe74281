class_name Terrain
extends TileMapLayer
## Answers questions about the tiles. What a tile does is in the tile set's custom data.

const TILE := 16


func is_solid(box: Rect2) -> bool:
	for cell in _cells_in(box):
		if _read(cell, "solid", false):
			return true
	return false


func is_deadly(box: Rect2) -> bool:
	for cell in _cells_in(box):
		var harm: Rect2 = _read(cell, "harm", Rect2())
		harm.position += Vector2(cell * TILE)
		if harm.has_area() and harm.intersects(box):
			return true
	return false


## Whether the bottom of that box rests exactly on a plank.
func has_plank_under(box: Rect2) -> bool:
	if posmod(int(box.end.y), TILE) != 0:
		return false
	for cell in _cells_in(_sole(box)):
		if _read(cell, "plank", false):
			return true
	return false


## Whether that box stands on rock or a plank. A belt is neither.
func is_firm_under(box: Rect2) -> bool:
	for cell in _cells_in(_sole(box)):
		if _read(cell, "solid", false) and _read(cell, "belt", 0.0) == 0.0:
			return true
	return has_plank_under(box)


## How fast the ground under that box runs to the right, in pixels a second.
func belt_under(box: Rect2) -> float:
	for cell in _cells_in(_sole(box)):
		var speed: float = _read(cell, "belt", 0.0)
		if speed != 0.0:
			return speed
	return 0.0


func _sole(box: Rect2) -> Rect2:
	return Rect2(box.position.x, box.end.y, box.size.x, 1)


func _read(cell: Vector2i, layer: String, otherwise: Variant) -> Variant:
	var data := get_cell_tile_data(cell)
	return data.get_custom_data(layer) if data else otherwise


func _cells_in(box: Rect2) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for y in range(floori(box.position.y / TILE), ceili(box.end.y / TILE)):
		for x in range(floori(box.position.x / TILE), ceili(box.end.x / TILE)):
			cells.append(Vector2i(x, y))
	return cells
