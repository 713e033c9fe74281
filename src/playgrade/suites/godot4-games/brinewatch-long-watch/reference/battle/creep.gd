class_name Creep
extends Node2D
## One attacker, on its way along a road or the skyway.

signal died
signal arrived
signal escaped

const CHILLED_PACE := 0.5
const FLASH_SECONDS := 0.12
const BLOW_PER_TOLL := 5
const SURFACE_SECONDS := 1.0
const STRIDE := 7.0

var battle: Battle
var kind: CreepKind
var road := 0
var route: Curve2D
var travelled := 0.0
var health := 1
var speed := 0.0
var chill_left := 0.0
## How far it is through the second before its next blow at a barricade.
var wind_up := 0.0
## 1 towards the lighthouse, and -1 back to the sea.
var heading := 1
var loot := 0
## How much longer a burrower stays up.
var up_left := 0.0
var is_gone := false

var _flash_left := 0.0

@onready var _body: Sprite2D = $Body
@onready var _bar: HealthBar = $HealthBar


func _ready() -> void:
	health = kind.health
	speed = kind.speed
	_bar.position.y = -kind.sheet.get_height() / 2.0 - 2.0
	if kind.flies:
		z_index = 3
		$Shadow.position.y = 14.0
	_show()


func tick(delta: float) -> void:
	_advance(delta)
	chill_left = maxf(chill_left - delta, 0.0)
	_flash_left = maxf(_flash_left - delta, 0.0)
	if kind.burrows:
		var is_lit := battle.is_lit(route.sample_baked(travelled))
		up_left = SURFACE_SECONDS if is_lit else maxf(up_left - delta, 0.0)
	_show()
	if remaining() > 0.0:
		return
	if heading < 0:
		is_gone = true
		escaped.emit()
		return
	if kind.greed > 0:
		heading = -1
		travelled = route.get_baked_length()
	else:
		is_gone = true
	arrived.emit()


func is_buried() -> bool:
	return kind.burrows and up_left <= 0.0


func pace() -> float:
	return CHILLED_PACE if chill_left > 0.0 else 1.0


## How far it has still to go.
func remaining() -> float:
	return route.get_baked_length() - travelled if heading > 0 else travelled


func hurt(damage: int, pierces := false) -> void:
	if is_gone:
		return
	var is_bare := pierces or battle.is_lit(position)
	health -= damage if is_bare else maxi(damage - kind.armour, 1)
	_flash_left = FLASH_SECONDS
	if health <= 0:
		is_gone = true
		died.emit()


func chill(seconds: float) -> void:
	if kind.feels_cold:
		chill_left = seconds


func blow_back(distance: float) -> void:
	var stop := _next_stop(-heading)
	var moved := minf(distance, stop.room) if stop else distance
	travelled = clampf(travelled - heading * moved, 0.0, route.get_baked_length())
	if moved > 0.0:
		wind_up = 0.0
	_show()


func save() -> Dictionary:
	return {
		"id": kind.id,
		"road": road,
		"travelled": travelled,
		"health": health,
		"chill_left": chill_left,
		"wind_up": wind_up,
		"heading": heading,
		"loot": loot,
		"up_left": up_left,
	}


func restore(saved: Dictionary) -> void:
	health = saved.health
	chill_left = saved.chill_left
	wind_up = saved.wind_up
	heading = saved.heading
	loot = saved.loot
	up_left = saved.up_left
	_show()


func _next_stop(direction: int) -> Dictionary:
	if kind.flies or is_buried():
		return {}
	return battle.works.next_stop(road, travelled, direction)


func _advance(delta: float) -> void:
	var stride := speed * pace() * delta
	var stop := _next_stop(heading)
	if not stop or stride < stop.room:
		travelled += heading * stride
		wind_up = 0.0
		return
	travelled += heading * stop.room
	wind_up += pace() * delta
	if wind_up >= 1.0:
		wind_up -= 1.0
		stop.barricade.hurt(BLOW_PER_TOLL * kind.toll)


func _show() -> void:
	position = route.sample_baked(travelled)
	_body.texture = kind.other_sheet if heading < 0 or is_buried() else kind.sheet
	_body.rotation = (route.sample_baked(travelled + 5.0 * heading) - position).angle()
	_body.frame = int(travelled / STRIDE) % 2
	var skin := _body.material as ShaderMaterial
	skin.set_shader_parameter(&"flash", _flash_left / FLASH_SECONDS)
	skin.set_shader_parameter(&"frost", 1.0 if chill_left > 0.0 else 0.0)
	_bar.share = 1.0 if is_buried() else float(health) / kind.health
