class_name Tower
extends Node2D
## Chooses a target and keeps the reload time. Its weapon does the rest.

const REFUND_PERCENT := 70

var battle: Battle
var kind: TowerKind
var aim: int = Aim.FIRST
var reload_left := 0.0
var rank := 0:
	set(value):
		rank = value
		$Base.frame = rank

var _weapon: Weapon

@onready var _head: Sprite2D = $Head
@onready var _player: AnimationPlayer = $Player


func _ready() -> void:
	_head.texture = kind.head
	_weapon = kind.weapon.new()


func tick(delta: float) -> void:
	reload_left = maxf(reload_left - delta, 0.0)
	# Rounding can leave a crumb, which must not cost a whole tick.
	if not is_zero_approx(reload_left):
		return
	var target := Aim.choose(aim, in_reach(), global_position)
	if not target:
		return
	if kind.swivels:
		_head.rotation = (target.position - global_position).angle()
	reload_left = kind.reloads[rank]
	_player.play(&"recoil")
	_weapon.fire(self, target)


func in_reach() -> Array[Creep]:
	return battle.creeps_near(global_position, reach(), kind.hits_air)


func reach() -> float:
	return kind.reaches[rank]


func damage() -> int:
	return kind.damages[rank]


func can_upgrade() -> bool:
	return rank < kind.top_rank()


func upgrade_cost() -> int:
	return kind.costs[rank + 1]


func refund() -> int:
	var spent := 0
	for index in rank + 1:
		spent += kind.costs[index]
	return floori(spent * REFUND_PERCENT / 100.0)


func bounce() -> void:
	_player.play(&"bounce")
