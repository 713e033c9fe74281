class_name Thief
extends CharacterBody2D
## Odile, the player.

const WALK := 76.0
const SNEAK := 42.0
const STRIDE := 22.0
const ARM := 24.0
const MOST_PEBBLES := 5
const PEBBLE := preload("res://thief/pebble.tscn")
const LOOKS := [preload("res://look/odile.png"), preload("res://look/odile_in_coat.png")]
const KEPT := ["position", "facing", "keys", "pebbles", "wedges", "has_prize", "_paced"]
## How far a footstep carries on each surface, unless she sneaks.
const CARRY := {"carpet": 0.0, "grass": 0.0, "wood": 50.0, "stone": 70.0, "gravel": 110.0}

var heist: Heist
var facing := 0.0
var pebbles := 3
var wedges := 2
var keys := 0
var has_prize := false
var is_lit := false
var hideout: Wardrobe
var is_walking := false
var haul := Haul.new()
var coat := Coat.new(self)
## What the use key would act on.
var at_hand: Piece

var _paced := 0.0

@onready var _figure: Sprite2D = $Figure
@onready var _player: AnimationPlayer = $Player


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("use"):
		at_hand = _find_at_hand()
		if at_hand:
			at_hand.use()
	elif event.is_action_pressed("throw"):
		_throw()
	elif event.is_action_pressed("cosh"):
		Cosh.swing(self)
	elif event.is_action_pressed("wedge"):
		Wedges.work(self)
	elif event.is_action_pressed("coat"):
		coat.take()


func tick(delta: float) -> void:
	coat.doubt_left -= delta
	_figure.texture = LOOKS[int(coat.is_worn)]
	is_walking = false
	if not hideout:
		_move(delta)
	is_lit = not hideout and heist.is_lit(position)
	at_hand = _find_at_hand()


func has_free_hands() -> bool:
	return not hideout and not haul.body


func climb_into(wardrobe: Wardrobe) -> void:
	hideout = wardrobe
	velocity = Vector2.ZERO
	hide()


func climb_out() -> void:
	hideout = null
	show()


func capture() -> Dictionary:
	return Memo.take(self, KEPT).merged(Memo.take(coat, Coat.KEPT))


func restore(saved: Dictionary) -> void:
	Memo.give(self, KEPT, saved)
	Memo.give(coat, Coat.KEPT, saved)
	_figure.rotation = facing


func _move(delta: float) -> void:
	var wish := Input.get_vector("west", "east", "north", "south")
	if wish == Vector2.ZERO:
		_player.play("stand")
		return
	var is_sneaking := Input.is_action_pressed("sneak") or haul.body != null
	var before := position
	is_walking = true
	velocity = wish * (SNEAK if is_sneaking else WALK)
	move_and_slide()
	if haul.body:
		haul.pull_to(position)
	facing = wish.angle()
	_figure.rotation = rotate_toward(_figure.rotation, facing, 16.0 * delta)
	_player.play("walk", -1.0, 0.6 if is_sneaking else 1.2)
	_paced += position.distance_to(before)
	if _paced >= STRIDE:
		_paced = 0.0
		_footfall(is_sneaking and not haul.body)


func _footfall(is_sneaking: bool) -> void:
	if is_sneaking:
		return
	var surface := heist.plan.surface_at(position)
	var carry: float = CARRY[surface]
	if carry > 0.0:
		Jukebox.cue("step_" + surface, -8.0, randf_range(0.92, 1.08))
	heist.make_noise(position, carry, true)


func _throw() -> void:
	if not has_free_hands() or pebbles == 0:
		return
	pebbles -= 1
	coat.cast_doubt()
	var pebble: Pebble = PEBBLE.instantiate()
	heist.add_child(pebble)
	pebble.launch(heist, position, facing)


func _find_at_hand() -> Piece:
	if hideout:
		return hideout
	var nearest: Piece = haul.body
	var least := ARM
	for piece in heist.pieces:
		if haul.body and not (piece is Wardrobe and not piece.is_full):
			continue
		var gap := piece.position.distance_to(position)
		if gap < least and piece.offer() != "":
			least = gap
			nearest = piece
	return nearest
