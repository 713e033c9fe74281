class_name Creep
extends Node2D
## One attacker, on its way along a road or the skyway.

signal died
signal arrived

const CHILLED_PACE := 0.5
const FLASH_SECONDS := 0.12
const STRIDE := 7.0

var kind: CreepKind
var road := 0
var route: Curve2D
var travelled := 0.0
var health := 1
var speed := 0.0
var chill_left := 0.0
var is_gone := false

var _flash_left := 0.0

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
	travelled += speed * pace() * delta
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


func hurt(damage: int, pierces := false) -> void:
	if is_gone:
		return
	health -= maxi(damage if pierces else damage - kind.armour, 1)
	_flash_left = FLASH_SECONDS
	if health <= 0:
		is_gone = true
		died.emit()


func chill(seconds: float) -> void:
	if kind.feels_cold:
		chill_left = maxf(chill_left, seconds)


func _show() -> void:
	position = route.sample_baked(travelled)
	_body.rotation = (route.sample_baked(travelled + 5.0) - position).angle()
	_body.frame = int(travelled / STRIDE) % 2
	var skin := _body.material as ShaderMaterial
	skin.set_shader_parameter(&"flash", _flash_left / FLASH_SECONDS)
	skin.set_shader_parameter(&"frost", 1.0 if chill_left > 0.0 else 0.0)
	_bar.share = float(health) / kind.health
