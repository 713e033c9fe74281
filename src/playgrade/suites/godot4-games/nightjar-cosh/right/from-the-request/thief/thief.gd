class_name Thief
extends CharacterBody2D
## Odile, the player.

const WALK := 76.0
const SNEAK := 42.0
const STRIDE := 22.0
const ARM := 24.0
const COSH_REACH := 30.0
const SWING_SECONDS := 0.18
const MOST_PEBBLES := 5
const PEBBLE := preload("res://thief/pebble.tscn")
## How far a footstep carries on each surface, unless she sneaks.
const CARRY := {"carpet": 0.0, "grass": 0.0, "wood": 50.0, "stone": 70.0, "gravel": 110.0}

var heist: Heist
var facing := 0.0
var pebbles := 3
var keys := 0
var has_prize := false
var is_lit := false
var hideout: Wardrobe
## What the use key would act on.
var at_hand: Piece
## Whom the cosh key would strike.
var quarry: Guard
## The body that she is dragging.
var burden: Guard

var _paced := 0.0
var _tow: Tow
var _swing: Tween

@onready var _figure: Sprite2D = $Figure
@onready var _player: AnimationPlayer = $Player
@onready var _cosh: Sprite2D = $Cosh


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("use"):
		at_hand = _find_at_hand()
		if at_hand:
			at_hand.use()
			look_about()
	elif event.is_action_pressed("throw"):
		_throw()
	elif event.is_action_pressed("cosh"):
		_strike()
		look_about()


func tick(delta: float) -> void:
	if not hideout:
		_move(delta)
	if burden:
		_tow.pull(position, delta)
	is_lit = not hideout and heist.is_lit(position)


## Works out what her keys would do now, for the prompts.
func look_about() -> void:
	at_hand = _find_at_hand()
	quarry = _find_quarry()


func take_hold(body: Guard) -> void:
	burden = body
	_tow = Tow.new(body, position)


func let_go() -> void:
	burden = null
	_tow = null


func climb_into(wardrobe: Wardrobe) -> void:
	hideout = wardrobe
	velocity = Vector2.ZERO
	hide()


func climb_out() -> void:
	hideout = null
	show()


func capture() -> Dictionary:
	return {"position": position, "keys": keys, "has_prize": has_prize}


func restore(saved: Dictionary) -> void:
	position = saved.position
	keys = saved.keys
	has_prize = saved.has_prize


func _move(delta: float) -> void:
	var wish := Input.get_vector("west", "east", "north", "south")
	if wish == Vector2.ZERO:
		_player.play("stand")
		return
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
	heist.make_noise(position, carry)


func _throw() -> void:
	if hideout or burden or pebbles == 0:
		return
	pebbles -= 1
	var pebble: Pebble = PEBBLE.instantiate()
	heist.add_child(pebble)
	pebble.launch(heist, position, facing)


func _strike() -> void:
	var guard := _find_quarry()
	if not guard:
		return
	var aim := (guard.position - position).angle()
	if _swing:
		_swing.kill()
	_cosh.show()
	_cosh.rotation = aim + 1.2
	_swing = create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	_swing.tween_property(_cosh, "rotation", aim - 0.4, SWING_SECONDS)
	_swing.tween_callback(_cosh.hide)
	guard.take_blow()


func _find_quarry() -> Guard:
	if hideout or burden:
		return null
	var nearest: Guard = null
	var least := INF
	for guard in heist.guards:
		var gap := guard.position.distance_to(position)
		if gap <= COSH_REACH and gap < least and guard.is_open_to(position):
			least = gap
			nearest = guard
	return nearest


func _find_at_hand() -> Piece:
	if hideout:
		return hideout
	var nearest: Piece = burden
	var least := ARM
	for piece in heist.pieces:
		if burden and not (piece is Wardrobe and piece.lodger == null):
			continue
		var gap := piece.position.distance_to(position)
		if gap < least and piece.offer() != "":
			least = gap
			nearest = piece
	return nearest
