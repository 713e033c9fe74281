class_name Thief
extends CharacterBody2D
## Odile, the player.

const WALK := 76.0
const SNEAK := 42.0
const STRIDE := 22.0
const ARM := 24.0
## How far the cosh reaches.
const SWING := 30.0
const SWING_SECONDS := 0.22
## How long the coat counts for nothing after a blow or a throw.
const EXPOSED_SECONDS := 3.0
const MOST_PEBBLES := 5
const OWN_CLOTHES := preload("res://look/odile.png")
const COAT := preload("res://look/odile_coat.png")
## How far a footstep carries on each surface, unless she sneaks.
const CARRY := {"carpet": 0.0, "grass": 0.0, "wood": 50.0, "stone": 70.0, "gravel": 110.0}
const REMEMBERED: Array[String] = [
	"position", "facing", "pebbles", "wedges", "keys", "has_prize", "has_coat", "_paced", "_exposed",
]

var heist: Heist
var facing := 0.0
var pebbles := 3
var wedges := 2
var keys := 0
var has_prize := false
var has_coat := false
var is_lit := false
var is_walking := false
var hideout: Wardrobe
## The body that she is dragging.
var burden: Guard
## What the use key would act on.
var at_hand: Piece

var _paced := 0.0
var _exposed := 0.0
var _swing_left := 0.0
var _tow := Tow.new()

@onready var _figure: Sprite2D = $Figure
@onready var _player: AnimationPlayer = $Player
@onready var _cosh: Sprite2D = $Cosh


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("use"):
		at_hand = _find_at_hand()
		if at_hand:
			at_hand.use()
	elif event.is_action_pressed("throw"):
		_throw()
	elif event.is_action_pressed("cosh"):
		_strike()
	elif event.is_action_pressed("wedge"):
		var door := _find_door()
		if door:
			door.use_wedge()
	elif event.is_action_pressed("coat"):
		_take_coat()


func tick(delta: float) -> void:
	_exposed = maxf(_exposed - delta, 0.0)
	is_walking = false
	if not hideout:
		_move(delta)
	if burden and not _tow.pull(burden, position, delta):
		let_go()
	_swing(delta)
	_look_about()


## What each key would do just now, by its action; empty for one that would do nothing.
func offers() -> Dictionary:
	var piece := _find_at_hand()
	var victim := _find_victim()
	var door := _find_door()
	return {
		"use": piece.offer() if piece else "",
		"cosh": "KNOCK OUT" if victim and victim.rank == Guard.Rank.WATCHMAN else "",
		"wedge": door.wedge_offer() if door else "",
		"coat": "TAKE COAT" if _find_coat() else "",
	}


## Whether she wears a coat, and it counts.
func is_disguised() -> bool:
	return has_coat and not burden and not has_prize and _exposed == 0.0


## Whether there is nothing solid between her and that point.
func can_touch(point: Vector2) -> bool:
	return heist.plan.is_clear(position, point, FloorPlan.SOLID)


func take_hold(body: Guard) -> void:
	burden = body
	_tow.hitch(body, position)


func let_go() -> void:
	burden = null


func lose_coat() -> void:
	_set_coat(false)


func climb_into(wardrobe: Wardrobe) -> void:
	hideout = wardrobe
	velocity = Vector2.ZERO
	hide()


func climb_out() -> void:
	hideout = null
	show()


## A call takes a free hand, so she is never hiding or dragging during one.
func capture() -> Dictionary:
	var saved := Memory.take(self, REMEMBERED)
	saved.turn = _figure.rotation
	return saved


func restore(saved: Dictionary) -> void:
	Memory.put(self, REMEMBERED, saved)
	_figure.rotation = saved.get("turn", 0.0)
	_set_coat(has_coat)
	_look_about()


func _look_about() -> void:
	is_lit = not hideout and heist.is_lit(position)
	at_hand = _find_at_hand()


func _move(delta: float) -> void:
	var wish := Input.get_vector("west", "east", "north", "south")
	if wish == Vector2.ZERO:
		_player.play("stand")
		return
	is_walking = true
	var is_sneaking := Input.is_action_pressed("sneak") and not burden
	var is_slow := is_sneaking or burden != null
	var before := position
	velocity = wish * (SNEAK if is_slow else WALK)
	move_and_slide()
	facing = wish.angle()
	_figure.rotation = rotate_toward(_figure.rotation, facing, 16.0 * delta)
	_player.play("walk", -1.0, 0.6 if is_slow else 1.2)
	_paced += position.distance_to(before)
	if _paced >= STRIDE:
		_paced = 0.0
		_footfall(is_sneaking)


func _footfall(is_sneaking: bool) -> void:
	if is_sneaking:
		return
	var surface := heist.plan.surface_at(position)
	var carry: float = CARRY[surface]
	if carry > 0.0:
		Jukebox.cue("step_" + surface, -8.0, randf_range(0.92, 1.08))
	heist.make_noise(position, carry, true)


func _has_free_hands() -> bool:
	return not hideout and not burden


func _throw() -> void:
	if not _has_free_hands() or pebbles == 0:
		return
	pebbles -= 1
	_exposed = EXPOSED_SECONDS
	heist.add_pebble().launch(position, facing)


func _strike() -> void:
	var victim := _find_victim()
	if not victim:
		return
	_exposed = EXPOSED_SECONDS
	_swing_left = SWING_SECONDS
	_cosh.rotation = (victim.position - position).angle() + 1.0
	victim.take_blow()


func _swing(delta: float) -> void:
	_cosh.visible = _swing_left > 0.0
	if _cosh.visible:
		_swing_left -= delta
		_cosh.rotation -= 1.4 * delta / SWING_SECONDS


func _take_coat() -> void:
	var body := _find_coat()
	if body:
		body.give_up_coat()
		_set_coat(true)
		Jukebox.cue("rustle", -3.0)


func _set_coat(value: bool) -> void:
	has_coat = value
	_figure.texture = COAT if value else OWN_CLOTHES


func _find_at_hand() -> Piece:
	if hideout:
		return hideout
	if burden:
		var wardrobe := _nearest(heist.pieces, ARM, func(piece: Piece) -> bool:
			return piece is Wardrobe and not piece.is_full)
		return wardrobe if wardrobe else burden
	return _nearest(heist.pieces, ARM, func(piece: Piece) -> bool: return piece.offer() != "")


func _find_victim() -> Guard:
	if not _has_free_hands():
		return null
	# A hair further, so that one who is exactly a swing away is within it.
	return _nearest(heist.guards, SWING + 0.001, func(guard: Guard) -> bool:
		var is_unready := guard.is_on_feet() and guard.mood != Guard.Mood.CHASE
		return is_unready and guard.has_back_to(position) and can_touch(guard.position))


func _find_door() -> Door:
	if not _has_free_hands():
		return null
	return _nearest(heist.doors, ARM, func(door: Door) -> bool: return door.wedge_offer() != "")


func _find_coat() -> Guard:
	if not _has_free_hands() or has_coat or heist.is_chase_on():
		return null
	return _nearest(heist.guards, ARM, func(guard: Guard) -> bool:
		return guard.is_body() and guard.has_coat and can_touch(guard.position))


func _nearest(among: Array, reach: float, will_do: Callable) -> Piece:
	var nearest: Piece = null
	var least := reach
	for piece: Piece in among:
		var gap := piece.position.distance_to(position)
		if gap < least and will_do.call(piece):
			least = gap
			nearest = piece
	return nearest
