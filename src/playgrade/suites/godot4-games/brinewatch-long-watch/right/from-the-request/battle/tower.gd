class_name Tower
extends Node2D
## Chooses a target and keeps the reload time. Its weapon does the rest.

const REFUND_PERCENT := 70
## What a Beacon's light does to the reach of other kinds of tower.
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
	if kind.attacks():
		_weapon = kind.weapon.new()


func tick(delta: float) -> void:
	if not _weapon:
		return
	reload_left = maxf(reload_left - delta, 0.0)
	if reload_left > 0.0:
		return
	var choices: Array[Creep] = in_reach().filter(_weapon.can_pick)
	var target := Aim.choose(aim, choices, global_position)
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
	if not kind.shines and battle.is_lit(global_position):
		return kind.reaches[rank] * LIT_REACH
	return kind.reaches[rank]


func damage() -> int:
	return kind.damages[rank]


func push() -> float:
	return kind.pushes[rank]


func can_upgrade() -> bool:
	return rank < kind.top_rank()


func upgrade_cost() -> int:
	return kind.costs[rank + 1]


func refund() -> int:
	var spent := 0
	for step in rank + 1:
		spent += kind.costs[step]
	return floori(spent * REFUND_PERCENT / 100.0)


func bounce() -> void:
	_player.play(&"bounce")


func capture() -> Dictionary:
	return {
		"id": kind.id, "rank": rank, "aim": aim, "reload": reload_left, "facing": _head.rotation
	}


func restore(state: Dictionary) -> void:
	rank = state.rank
	aim = state.aim
	reload_left = state.reload
	_head.rotation = state.facing
