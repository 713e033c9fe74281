class_name Barricade
extends Node2D
## Stands on a tile of road, and holds up whatever walks until it is broken.

signal fell

const COST := 40
const MOST := 3
const FULL_HEALTH := 100
const HEALTH_PER_GOLD := 4
## How far from it, along the road, a creep halts.
const STANDOFF := 20.0
## None can be placed this near a walking creep.
const CLEARANCE := 24.0
const FLASH_SECONDS := 0.12

var tile := Vector2i.ZERO
var health := FULL_HEALTH

var _flash_left := 0.0

@onready var _body: Sprite2D = $Body
@onready var _bar: HealthBar = $HealthBar


func _ready() -> void:
	position = Field.middle_of(tile)
	_show()


func tick(delta: float) -> void:
	_flash_left = maxf(_flash_left - delta, 0.0)
	_show()


func hurt(damage: int) -> void:
	if health <= 0:
		return
	health = maxi(health - damage, 0)
	_flash_left = FLASH_SECONDS
	_show()
	Speaker.play(&"knock")
	if health == 0:
		fell.emit()


func repair_cost() -> int:
	return ceili(float(FULL_HEALTH - health) / HEALTH_PER_GOLD)


func mend() -> void:
	health = FULL_HEALTH
	_show()


func capture() -> Dictionary:
	return {"tile": tile, "health": health, "flash": _flash_left}


func restore(state: Dictionary) -> void:
	health = state.health
	_flash_left = state.flash
	_show()


func _show() -> void:
	var share := float(health) / FULL_HEALTH
	_body.frame = clampi(int((1.0 - share) * _body.hframes), 0, _body.hframes - 1)
	var skin := _body.material as ShaderMaterial
	skin.set_shader_parameter(&"flash", 0.6 * _flash_left / FLASH_SECONDS)
	_bar.share = share
