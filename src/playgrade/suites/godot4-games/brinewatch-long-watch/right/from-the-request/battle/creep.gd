class_name Creep
extends Node2D
## One attacker, on its way along a road or the skyway.

signal died
signal arrived
## A thief has got home.
signal escaped

const CHILLED_PACE := 0.5
const FLASH_SECONDS := 0.12
const STRIDE := 7.0
const STRIKE_SECONDS := 1.0
## The harm done to a barricade, for each life of its toll.
const STRIKE_PER_TOLL := 5
## How long a burrower stays up after leaving the light.
const UP_SECONDS := 1.0
## Sums of steps fall a hair short of whole seconds.
const HAIR := 0.000001
const LUNGE := 4.0
const LUNGE_SECONDS := 0.15

var battle: Battle
var kind: CreepKind
var road := 0
## Its way. For a thief that has turned round, this leads back to the sea.
var route: Curve2D
var travelled := 0.0
var health := 1
var speed := 0.0
var chill_left := 0.0
var is_gone := false
var is_homeward := false
## The gold that it has stolen.
var loot := 0
var up_left := 0.0

var _flash_left := 0.0
var _held_by: Barricade
## How far it has got towards its next strike, in seconds.
var _windup := 0.0

@onready var _body: Sprite2D = $Body
@onready var _shadow: Sprite2D = $Shadow
@onready var _bar: HealthBar = $HealthBar


func _ready() -> void:
	health = kind.health
	speed = kind.speed
	_bar.position.y = -kind.sheet.get_height() / 2.0 - 2.0
	if kind.flies:
		z_index = 3
		_shadow.position.y = 14.0
	_heed_light(0.0)
	_show()


func tick(delta: float) -> void:
	# The light is looked for on both sides of the step, since a Beacon may just have been built.
	_heed_light(0.0)
	_advance(delta)
	_heed_light(delta)
	chill_left = maxf(chill_left - delta, 0.0)
	_flash_left = maxf(_flash_left - delta, 0.0)
	_show()
	if remaining() > 0.0:
		return
	is_gone = is_homeward or kind.theft == 0
	if is_homeward:
		escaped.emit()
	else:
		arrived.emit()


func pace() -> float:
	return CHILLED_PACE if chill_left > 0.0 else 1.0


## How far it has still to go.
func remaining() -> float:
	return route.get_baked_length() - travelled


func is_buried() -> bool:
	return kind.burrows and up_left <= HAIR


func is_walking() -> bool:
	return not kind.flies and not is_buried()


func hurt(damage: int, pierces := false) -> void:
	if is_gone or is_buried():
		return
	var is_bare := pierces or battle.is_lit(position)
	health -= damage if is_bare else maxi(damage - kind.armour, 1)
	_flash_left = FLASH_SECONDS
	_dress()
	if health <= 0:
		is_gone = true
		died.emit()


func chill(seconds: float) -> void:
	if kind.feels_cold and not is_buried():
		chill_left = seconds
		_dress()


func blow_back(distance: float) -> void:
	var landing := reachable(-distance)
	if is_buried() or landing >= travelled:
		return
	travelled = landing
	_hold(null)
	_heed_light(0.0)
	_show()


## Where on its way a move of that much, on or back, would end. Barricades cut it short.
func reachable(distance: float) -> float:
	var place := maxf(travelled + distance, 0.0)
	for barricade in battle.barricades:
		for mark: float in _marks_of(barricade):
			if mark > travelled:
				place = minf(place, maxf(mark - Barricade.STANDOFF, travelled))
			else:
				place = maxf(place, minf(mark + Barricade.STANDOFF, travelled))
	return place


func turn_home(taken: int) -> void:
	loot = taken
	is_homeward = true
	route = battle.field.road_home(road)
	travelled = 0.0
	_show()


func capture() -> Dictionary:
	return {
		"id": kind.id,
		"name": name,
		"road": road,
		"travelled": travelled,
		"health": health,
		"speed": speed,
		"chill": chill_left,
		"homeward": is_homeward,
		"loot": loot,
		"up": up_left,
		"flash": _flash_left,
		"held_by": battle.barricades.find(_held_by) if is_instance_valid(_held_by) else -1,
		"windup": _windup,
	}


func restore(state: Dictionary) -> void:
	name = state.name
	if state.homeward:
		turn_home(state.loot)
	travelled = state.travelled
	health = state.health
	speed = state.speed
	chill_left = state.chill
	up_left = state.up
	_flash_left = state.flash
	_held_by = battle.barricades[state.held_by] if state.held_by >= 0 else null
	_windup = state.windup
	_show()


func _advance(delta: float) -> void:
	travelled = reachable(speed * pace() * delta)
	var barricade := _barricade_ahead()
	if not barricade or not is_instance_valid(_held_by) or barricade != _held_by:
		_hold(barricade)
		return
	_windup += pace() * delta
	if _windup >= STRIKE_SECONDS - HAIR:
		_windup = maxf(_windup - STRIKE_SECONDS, 0.0)
		barricade.hurt(STRIKE_PER_TOLL * kind.toll)


func _hold(barricade: Barricade) -> void:
	_held_by = barricade
	_windup = 0.0


## The barricade that it is up against, if any.
func _barricade_ahead() -> Barricade:
	for barricade in battle.barricades:
		for mark: float in _marks_of(barricade):
			if mark > travelled and mark - Barricade.STANDOFF <= travelled:
				return barricade
	return null


## The places on its way at which a barricade concerns it.
func _marks_of(barricade: Barricade) -> Array:
	if not is_walking():
		return []
	var marks := battle.field.marks(road, barricade.tile)
	if is_homeward:
		return marks.map(func(mark: float) -> float: return route.get_baked_length() - mark)
	return marks


func _heed_light(delta: float) -> void:
	if not kind.burrows:
		return
	var was_buried := is_buried()
	var place := route.sample_baked(travelled)
	up_left = UP_SECONDS if battle.is_lit(place) else maxf(up_left - delta, 0.0)
	if was_buried and not is_buried():
		Speaker.play(&"dig")


func _show() -> void:
	position = route.sample_baked(travelled)
	_body.rotation = (route.sample_baked(travelled + 5.0) - position).angle()
	_body.frame = int(travelled / STRIDE) % 2
	var lunge := maxf(1.0 - (STRIKE_SECONDS - _windup) / LUNGE_SECONDS, 0.0)
	_body.position = Vector2.from_angle(_body.rotation) * LUNGE * lunge
	_dress()


func _dress() -> void:
	var is_hidden := is_buried()
	_body.texture = kind.other_sheet if is_hidden or is_homeward else kind.sheet
	_shadow.visible = not is_hidden
	var skin := _body.material as ShaderMaterial
	skin.set_shader_parameter(&"flash", 0.0 if is_hidden else _flash_left / FLASH_SECONDS)
	skin.set_shader_parameter(&"frost", 1.0 if chill_left > 0.0 and not is_hidden else 0.0)
	_bar.is_veiled = is_hidden
	_bar.share = float(health) / kind.health
