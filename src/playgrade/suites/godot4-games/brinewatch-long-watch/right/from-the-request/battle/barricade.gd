class_name Barricade
extends Node2D
## Stands in the middle of a tile of road, and holds up whatever walks there.

signal fell

const COST := 40
const FULL_HEALTH := 100
## How far short of it creeps halt, along the road.
const STAND_OFF := 20.0
const HEALTH_PER_GOLD := 4.0

## How far along each road it stands, for the roads that cross its tile.
var crossings: Dictionary[int, float] = {}
var health := FULL_HEALTH:
	set(value):
		health = value
		_show()

@onready var _player: AnimationPlayer = $Player


func hurt(damage: int) -> void:
	if health <= 0:
		return
	health = maxi(health - damage, 0)
	Speaker.play(&"knock")
	if health == 0:
		fell.emit()
	else:
		_play(&"shudder")


func is_hurt() -> bool:
	return health < FULL_HEALTH


func repair_cost() -> int:
	return ceili((FULL_HEALTH - health) / HEALTH_PER_GOLD)


func mend() -> void:
	health = FULL_HEALTH


## Where creeps halt on a road that crosses its tile.
func halt_on(road: int) -> float:
	return crossings[road] - STAND_OFF


func bounce() -> void:
	_play(&"bounce")


func _play(animation: StringName) -> void:
	_player.stop()
	_player.play(animation)


func _show() -> void:
	var share := float(health) / FULL_HEALTH
	var body: Sprite2D = $Body
	body.frame = clampi(int((1.0 - share) * body.hframes), 0, body.hframes - 1)
	$HealthBar.share = share
