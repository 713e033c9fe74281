class_name Snapshot
extends RefCounted
## Turns a battle into plain data, and back. Lists keep their order, which settles ties.


static func take(battle: Battle) -> Dictionary:
	var towers := {}
	for plot in battle.field.plots:
		if plot.tower:
			towers[plot.get_index()] = plot.tower.save()
	var barricades := {}
	for barricade in battle.works.barricades:
		barricades[barricade.position] = barricade.health
	return {
		"gold": battle.ledger.gold,
		"lives": battle.ledger.lives,
		"stopped": battle.ledger.stopped,
		"cannon": battle.cannon.reload_left,
		"tide": battle.tide.save(),
		"towers": towers,
		"barricades": barricades,
		"creeps": battle.creeps.map(func(creep: Creep) -> Dictionary: return creep.save()),
		"shots": battle.shots.map(func(shot: Shot) -> Dictionary: return shot.save()),
	}


static func restore(battle: Battle, saved: Dictionary) -> void:
	battle.ledger.gold = saved.gold
	battle.ledger.lives = saved.lives
	battle.ledger.stopped = saved.stopped
	battle.cannon.reload_left = saved.cannon
	battle.tide.restore(saved.tide)
	for index: int in saved.towers:
		var tower: Dictionary = saved.towers[index]
		battle.orders.erect(battle.field.plots[index], Catalogue.tower(tower.id)).restore(tower)
	for middle: Vector2 in saved.barricades:
		battle.works.raise(middle).health = saved.barricades[middle]
	for creep: Dictionary in saved.creeps:
		battle.spawn(creep.id, creep.road, creep.travelled).restore(creep)
	for entry: Dictionary in saved.shots:
		var shot: Shot = (load(entry.scene) as PackedScene).instantiate()
		battle.launch(shot)
		shot.restore(entry)
