extends Weapon
## Looses one bolt.

const BOLT := preload("res://battle/shots/bolt.tscn")


func fire(tower: Tower, target: Creep) -> void:
	var bolt: Bolt = BOLT.instantiate()
	bolt.position = tower.global_position
	bolt.damage = tower.damage()
	bolt.target = target
	bolt.goal = target.position
	tower.battle.launch(bolt)
	Speaker.play(&"twang")
