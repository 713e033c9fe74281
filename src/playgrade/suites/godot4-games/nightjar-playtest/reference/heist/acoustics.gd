class_name Acoustics
extends RefCounted
## How far a noise must travel, going round walls, glass and shut doors.

const DIAGONALS: Array[Vector2i] = [
	Vector2i(1, 1), Vector2i(1, -1), Vector2i(-1, 1), Vector2i(-1, -1)
]

var _plan: FloorPlan
## The shortest way bends only at these: just off each outer corner of the walls.
var _corners: Array[Vector2] = []


func _init(plan: FloorPlan, walls: TileMapLayer) -> void:
	_plan = plan
	var sealed := {}
	for cell in walls.get_used_cells():
		if walls.get_cell_tile_data(cell).get_collision_polygons_count(2) > 0:
			sealed[cell] = true
	for cell: Vector2i in sealed:
		for side in DIAGONALS:
			var around := [cell + side, cell + Vector2i(side.x, 0), cell + Vector2i(0, side.y)]
			if not around.any(func(near: Vector2i) -> bool: return near in sealed):
				_corners.append(walls.map_to_local(cell) + Vector2(side) * 10.2)


func carries(from: Vector2, to: Vector2, reach: float) -> bool:
	var open := {from: 0.0}
	var left := _corners.duplicate()
	while not open.is_empty():
		var here: Vector2 = open.find_key(open.values().min())
		var length: float = open[here]
		open.erase(here)
		left.erase(here)
		if length + here.distance_to(to) > reach:
			continue
		if _plan.is_clear(here, to, FloorPlan.SOUNDPROOF):
			return true
		for corner: Vector2 in left:
			var further := length + here.distance_to(corner)
			if further + corner.distance_to(to) > reach or further >= open.get(corner, INF):
				continue
			if _plan.is_clear(here, corner, FloorPlan.SOUNDPROOF):
				open[corner] = further
	return false
