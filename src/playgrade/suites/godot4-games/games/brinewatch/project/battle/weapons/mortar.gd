extends Weapon
## Lobs a bomb at the place where the target is now.

const BOMB := preload("res://battle/shots/bomb.tscn")


func fire(tower: Tower, target: Creep) -> void:
	var bomb: Bomb = BOMB.instantiate()
	bomb.position = tower.global_position
	bomb.origin = tower.global_position
	bomb.damage = tower.damage()
	bomb.goal = target.position
	tower.battle.launch(bomb)
	Speaker.play(&"thump")
