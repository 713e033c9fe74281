extends Weapon
## Blows the target back along its way.


func can_pick(creep: Creep) -> bool:
	return not creep.kind.is_heavy


func fire(tower: Tower, target: Creep) -> void:
	var from := target.position
	target.blow_back(tower.push())
	tower.battle.effects.gust(tower.global_position, from)
	tower.battle.effects.burst(target.position, 12.0, Effects.WIND)
	Speaker.play(&"gust")
