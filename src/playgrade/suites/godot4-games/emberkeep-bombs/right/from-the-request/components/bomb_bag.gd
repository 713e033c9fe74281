class_name BombBag
extends Spawner
## Sets lit bombs down, out of the adventure's supply.

@export var stats: BombStats

var _burning := 0


func set_down() -> void:
	if _burning >= stats.most_lit or not Progress.spend_bomb():
		return
	_burning += 1
	spawn().tree_exited.connect(_on_bomb_gone)


func _on_bomb_gone() -> void:
	_burning -= 1
