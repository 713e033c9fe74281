# Returns the path from its end to its start.
extends RefCounted


func find_path(
	size: Vector2i, walls: Array[Vector2i], from: Vector2i, to: Vector2i
) -> Array[Vector2i]:
	var came_from := {from: from}
	var frontier: Array[Vector2i] = [from]
	while frontier and to not in came_from:
		var cell: Vector2i = frontier.pop_front()
		for step: Vector2i in [Vector2i.UP, Vector2i.LEFT, Vector2i.DOWN, Vector2i.RIGHT]:
			var next := cell + step
			var inside := Rect2i(Vector2i.ZERO, size).has_point(next)
			if inside and next not in walls and next not in came_from:
				came_from[next] = cell
				frontier.append(next)
	if to not in came_from:
		return []
	var path: Array[Vector2i] = [to]
	while path[-1] != from:
		path.append(came_from[path[-1]])
	return path
