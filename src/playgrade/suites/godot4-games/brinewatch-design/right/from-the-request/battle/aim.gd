class_name Aim
extends RefCounted
## The ways in which a tower can pick its target.

enum { FIRST, STRONGEST, NEAREST }

const NAMES: Array[String] = ["First", "Strongest", "Nearest"]


static func choose(aim: int, creeps: Array[Creep], from: Vector2) -> Creep:
	var best: Creep = null
	var best_score := -INF
	for creep in creeps:
		var score := _score(aim, creep, from)
		if score > best_score:
			best = creep
			best_score = score
	return best


static func _score(aim: int, creep: Creep, from: Vector2) -> float:
	match aim:
		STRONGEST:
			return creep.health
		NEAREST:
			return -creep.position.distance_to(from)
	return -creep.remaining()
