class_name Creep
extends Node2D
## One attacker, on its way along a road or the skyway.

signal died
signal arrived

const CHILLED_PACE := 0.5
const FLASH_SECONDS := 0.12
const STRIDE := 7.0
const STRIKE_SECONDS := 1.0
## A blow at a barricade does this much for each life of the creep's toll.
const STRIKE_PER_TOLL := 5
const LUNGE_SECONDS := 0.2
const LUNGE := 5.0

var battle: Battle
## Counts from 1, in the order of spawning.
var serial := 0
var kind: CreepKind
var road := 0
var route: Curve2D
var travelled := 0.0
var health := 1
var speed := 0.0
var chill_left := 0.0
var is_gone := false
## A barricade is holding it up.
var is_halted := false

var _flash_left := 0.0
var _strike_left := 0.0
var _lunge_left := 0.0

@onready var _body: Sprite2D = $Body
@onready var _bar: HealthBar = $HealthBar


func _ready() -> void:
	health = kind.health
	speed = kind.speed
	_body.texture = kind.sheet
	_bar.position.y = -kind.sheet.get_height() / 2.0 - 2.0
	if kind.flies:
		z_index = 3
		$Shadow.position.y = 14.0
	_show()


func tick(delta: float) -> void:
	_lunge_left = maxf(_lunge_left - delta, 0.0)
	_advance(delta)
	chill_left = maxf(chill_left - delta, 0.0)
	_flash_left = maxf(_flash_left - delta, 0.0)
	_show()
	if remaining() <= 0.0:
		is_gone = true
		arrived.emit()


func pace() -> float:
	return CHILLED_PACE if chill_left > 0.0 else 1.0


## How far it has still to go.
func remaining() -> float:
	return route.get_baked_length() - travelled


## It has none in a Beacon's light.
func armour() -> int:
	return 0 if battle and battle.is_lit(position) else kind.armour


func hurt(damage: int, pierces := false) -> void:
	if is_gone:
		return
	health -= damage if pierces else maxi(damage - armour(), 1)
	_flash_left = FLASH_SECONDS
	if health <= 0:
		is_gone = true
		died.emit()


func chill(seconds: float) -> void:
	if kind.feels_cold:
		chill_left = seconds


func snapshot() -> Dictionary:
	return {
		"kind": kind.id,
		"serial": serial,
		"road": road,
		"travelled": travelled,
		"health": health,
		"speed": speed,
		"chill_left": chill_left,
		"is_halted": is_halted,
		"strike_left": _strike_left,
		"flash_left": _flash_left,
		"lunge_left": _lunge_left,
	}


## Takes up whatever spawning it did not.
func restore(saved: Dictionary) -> void:
	health = saved.health
	speed = saved.speed
	chill_left = saved.chill_left
	is_halted = saved.is_halted
	_strike_left = saved.strike_left
	_flash_left = saved.flash_left
	_lunge_left = saved.lunge_left
	_show()


## Walks on, unless a barricade is in the way.
func _advance(delta: float) -> void:
	var next := travelled + speed * pace() * delta
	var barricade := battle.roadworks.ahead_of(self) if battle else null
	if not barricade or next < barricade.halt_on(road):
		travelled = next
		is_halted = false
	elif is_halted:
		_batter(barricade, delta)
	else:
		travelled = maxf(travelled, barricade.halt_on(road))
		is_halted = true
		_strike_left = STRIKE_SECONDS


func _batter(barricade: Barricade, delta: float) -> void:
	_strike_left -= pace() * delta
	# Sixty sixtieths do not come to exactly one.
	if _strike_left < 0.0 or is_zero_approx(_strike_left):
		_strike_left += STRIKE_SECONDS
		_lunge_left = LUNGE_SECONDS
		barricade.hurt(STRIKE_PER_TOLL * kind.toll)


func _show() -> void:
	position = route.sample_baked(travelled)
	_body.rotation = (route.sample_baked(travelled + 5.0) - position).angle()
	_body.position = Vector2.from_angle(_body.rotation) * LUNGE * _lunge_left / LUNGE_SECONDS
	_body.frame = int(travelled / STRIDE) % 2
	var skin := _body.material as ShaderMaterial
	skin.set_shader_parameter(&"flash", _flash_left / FLASH_SECONDS)
	skin.set_shader_parameter(&"frost", 1.0 if chill_left > 0.0 else 0.0)
	_bar.share = float(health) / kind.health
