class_name Cannon
extends Node
## The lighthouse's own gun, which the player aims by hand.

const BOMB := preload("res://battle/shots/bomb.tscn")
const DAMAGE := 40
const RELOAD := 30.0

var reload_left := 0.0
## The next click on the field fires it.
var is_aiming := false

@onready var _battle: Battle = get_parent()


func tick(delta: float) -> void:
	reload_left = maxf(reload_left - delta, 0.0)


func is_loaded() -> bool:
	return reload_left <= 0.0


func fire(point: Vector2) -> void:
	var bomb: Bomb = BOMB.instantiate()
	bomb.origin = _battle.field.lighthouse.position
	bomb.position = bomb.origin
	bomb.goal = point
	bomb.damage = DAMAGE
	bomb.harms_barricades = true
	_battle.launch(bomb)
	reload_left = RELOAD
	is_aiming = false
	Speaker.play(&"thump")
