class_name Thief
extends CharacterBody2D
## Odile, the player.

const WALK := 76.0
const SNEAK := 42.0
const STRIDE := 22.0
const ARM := 24.0
const MOST_PEBBLES := 5
const PEBBLE := preload("res://thief/pebble.tscn")
## How far a footstep carries on each surface, unless she sneaks.
const CARRY := {"carpet": 0.0, "grass": 0.0, "wood": 50.0, "stone": 70.0, "gravel": 110.0}
const SAVED: Array[String] = ["position", "keys", "has_prize", "pebbles", "facing", "_paced"]

var heist: Heist
var facing := 0.0
var pebbles := 3
var keys := 0
var has_prize := false
var is_lit := false
var hideout: Wardrobe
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


func tick(delta: float) -> void:
	if not hideout:
		_move(delta)
	look_about()


func look_about() -> void:
	check_light()
	at_hand = _find_at_hand()


func check_light() -> void:
	is_lit = not hideout and heist.is_lit(position)


func climb_into(wardrobe: Wardrobe) -> void:
	check_light()
	for guard in heist.guards:
		guard.watch_her_hide()
	hideout = wardrobe
	velocity = Vector2.ZERO
	hide()


func climb_out() -> void:
	hideout = null
	for guard in heist.guards:
		guard.knows_hideout = false
	show()


func capture() -> Dictionary:
	return Piece.read_fields(self, SAVED).merged({"turn": _figure.rotation})


func restore(saved: Dictionary) -> void:
	Piece.write_fields(self, SAVED, saved)
	_figure.rotation = saved.get("turn", facing)


func _move(delta: float) -> void:
	var wish := Input.get_vector("west", "east", "north", "south")
	if wish == Vector2.ZERO:
		_player.play("stand")
		return
	var is_sneaking := Input.is_action_pressed("sneak")
	var before := position
	velocity = wish * (SNEAK if is_sneaking else WALK)
	move_and_slide()
	facing = wish.angle()
	_figure.rotation = rotate_toward(_figure.rotation, facing, 16.0 * delta)
	_player.play("walk", -1.0, 0.6 if is_sneaking else 1.2)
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
	if hideout or pebbles == 0:
		return
	pebbles -= 1
	var pebble: Pebble = PEBBLE.instantiate()
	heist.add_child(pebble)
	pebble.launch(heist, position, facing)


func _find_at_hand() -> Piece:
	if hideout:
		return hideout
	var nearest: Piece = null
	var least := ARM
	for piece in heist.pieces:
		var gap := piece.position.distance_to(position)
		if gap < least and piece.offer() != "":
			least = gap
			nearest = piece
	return nearest
