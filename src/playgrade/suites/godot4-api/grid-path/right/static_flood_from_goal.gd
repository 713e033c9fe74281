# A static function that uses up the walls: it floods from the goal and walks downhill.
extends RefCounted

const STEPS := [Vector2i.DOWN, Vector2i.RIGHT, Vector2i.UP, Vector2i.LEFT]


static func find_path(
	size: Vector2i, walls: Array[Vector2i], from: Vector2i, to: Vector2i
) -> Array[Vector2i]:
	var distances := {to: 0}
	while walls:
		distances[walls.pop_back()] = -1
	var wave := [to]
	while wave:
		var next_wave := []
		for cell: Vector2i in wave:
			for step: Vector2i in STEPS:
				var next := cell + step
				if next == next.clamp(Vector2i.ZERO, size - Vector2i.ONE) and next not in distances:
					distances[next] = distances[cell] + 1
					next_wave.append(next)
		wave = next_wave
	var path: Array[Vector2i] = [from]
	for left in range(distances.get(from, 0) - 1, -1, -1):
		for step: Vector2i in STEPS:
			if distances.get(path[-1] + step, -1) == left:
				path.append(path[-1] + step)
				break
	return path
