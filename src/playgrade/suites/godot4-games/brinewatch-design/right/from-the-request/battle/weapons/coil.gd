extends Weapon
## Strikes the target, and leaps on to its neighbours.

const MOST_STRUCK := 3
const LEAP := 48.0


func fire(tower: Tower, target: Creep) -> void:
	var chain: Array[Creep] = []
	var points := PackedVector2Array([tower.global_position])
	var next := target
	while next and chain.size() < MOST_STRUCK:
		chain.append(next)
		points.append(next.position)
		var near := tower.battle.creeps_near(next.position, LEAP, tower.kind.hits_air)
		for struck in chain:
			near.erase(struck)
		next = Aim.choose(Aim.NEAREST, near, next.position)
	for creep in chain:
		creep.hurt(tower.damage(), true)
	tower.battle.effects.arc(points)
	Speaker.play(&"zap")
