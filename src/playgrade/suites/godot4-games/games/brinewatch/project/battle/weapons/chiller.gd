extends Weapon
## Breathes frost over everything in reach.

const CHILL_SECONDS := 2.0


func fire(tower: Tower, _target: Creep) -> void:
	for creep in tower.in_reach():
		creep.chill(CHILL_SECONDS)
		creep.hurt(tower.damage())
	tower.battle.effects.burst(tower.global_position, tower.reach(), Effects.FROST)
	Speaker.play(&"frost")
