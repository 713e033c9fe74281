class_name Tower
extends Node2D
## Chooses a target and keeps the reload time. Its weapon does the rest.

const REFUND_PERCENT := 70
const LIT_REACH := 1.25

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
	if not kind.shines:
		_weapon = kind.weapon.new()


func tick(delta: float) -> void:
	if kind.shines:
		return
	reload_left = maxf(reload_left - delta, 0.0)
	if reload_left > 0.0:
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
	var found := battle.creeps_near(global_position, reach(), kind.hits_air)
	if kind.pushes:
		found.assign(found.filter(func(creep: Creep) -> bool: return creep.kind.feels_wind))
	return found


func reach() -> float:
	var is_helped := not kind.shines and battle.is_lit(global_position)
	return kind.reaches[rank] * (LIT_REACH if is_helped else 1.0)


func damage() -> int:
	return kind.damages[rank]


func can_upgrade() -> bool:
	return rank < kind.top_rank()


func upgrade_cost() -> int:
	return kind.costs[rank + 1]


func refund() -> int:
	var spent := 0
	for step in rank + 1:
		spent += kind.costs[step]
	return floori(spent * REFUND_PERCENT / 100.0)


func save() -> Dictionary:
	return {
		"id": kind.id,
		"rank": rank,
		"aim": aim,
		"reload_left": reload_left,
		"facing": _head.rotation,
	}


func restore(saved: Dictionary) -> void:
	rank = saved.rank
	aim = saved.aim
	reload_left = saved.reload_left
	_head.rotation = saved.facing


func bounce() -> void:
	_player.play(&"bounce")
