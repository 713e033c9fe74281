class_name BombBag
extends Spawner
## Sets bombs down, while there are any to set.


func set_down() -> void:
	var lit := get_tree().get_node_count_in_group(Bomb.GROUP)
	if lit >= Progress.BOMBS.most_lit or not Progress.spend_bomb():
		return
	spawn()
