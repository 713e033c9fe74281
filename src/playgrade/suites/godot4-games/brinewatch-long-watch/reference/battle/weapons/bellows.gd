extends Weapon
## Blows the target back along its way.


func fire(tower: Tower, target: Creep) -> void:
	tower.battle.effects.burst(target.position, 14.0, Effects.FOAM)
	target.blow_back(tower.kind.pushes[tower.rank])
	tower.battle.effects.burst(target.position, 10.0, Effects.DUST)
	Speaker.play(&"gust")
