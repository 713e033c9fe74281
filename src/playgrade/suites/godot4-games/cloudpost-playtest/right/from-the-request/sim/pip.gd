class_name Pip
extends Mover
## The postbird. Speeds are in pixels a second, and spans of time in ticks.

signal jumped
signal landed
signal dashed

const RUN := 120.0
const GRIP := 1500.0
const AIR_GRIP := 1000.0
const GRAVITY := 900.0
const TOP_FALL := 300.0
const JUMP := 300.0
## What is left of a jump's speed when its button is let go.
const JUMP_CUT := 0.45
const GRACE_TICKS := 6
## How long before she is able to jump a press still counts.
const EARLY_TICKS := 6
## By how many pixels her head, or a dash, may catch a corner and slip past it.
const CORNER := 4
const SLIDE := 60.0
const WALL_JUMP := Vector2(140, 280)
const WALL_JUMP_TICKS := 9
const DASH := 300.0
const DASH_TICKS := 10
const DASH_REST_TICKS := 20
const HARD_LANDING := 200.0

var velocity := Vector2.ZERO
var facing := 1
var grounded := false
var sliding := false
var has_dash := true
var dash_left := 0

var _grace := 0
var _steer_lock := 0
var _dash_rest := 0
var _can_cut := false
## For how many more ticks, counting this one, a press of jump waits to be honoured.
var _jump_wish := 0


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED:
		_jump_wish = 0


## Puts her there afresh, with nothing left over from her last try.
func appear(point: Vector2) -> void:
	position = point
	velocity = Vector2.ZERO
	facing = 1
	grounded = true
	sliding = false
	has_dash = true
	dash_left = 0
	_remainder = Vector2.ZERO
	_grace = 0
	_steer_lock = 0
	_dash_rest = 0
	_can_cut = false
	_jump_wish = 0
	show()


func tick() -> void:
	var steer := signf(Input.get_action_strength("right")) - signf(Input.get_action_strength("left"))
	_count_down()
	if Input.is_action_just_pressed("jump") and not Main.app.menu_took_jump:
		_jump_wish = EARLY_TICKS + 1
	if Input.is_action_just_pressed("dash") and has_dash and _dash_rest == 0:
		_begin_dash(steer)
	var is_dashing := dash_left > 0
	if is_dashing:
		_dash()
	else:
		_run(steer)
		_fall(steer)
		if _jump_wish > 0:
			_jump()
		if velocity.y < -JUMP:
			# A press must not wait to cut a spring's throw short at the next wall.
			_jump_wish = 0
	_move(is_dashing)


## Throws her upwards, as a spring or a beetle's back does.
func bounce(speed: float) -> void:
	velocity.y = -speed
	dash_left = 0
	has_dash = true
	grounded = false
	_grace = 0
	_can_cut = false
	_jump_wish = 0


## Whether she stands on rock or a plank, rather than on a belt or a prop.
func is_on_firm_ground() -> bool:
	return grounded and (stage.terrain.has_rock_under(box()) or is_on_plank())


func feet() -> Vector2:
	return position + Vector2(0, half.y)


func _count_down() -> void:
	_grace = GRACE_TICKS if grounded else maxi(_grace - 1, 0)
	_steer_lock = maxi(_steer_lock - 1, 0)
	_dash_rest = maxi(_dash_rest - 1, 0)
	_jump_wish = maxi(_jump_wish - 1, 0)


func _run(steer: float) -> void:
	if _steer_lock > 0:
		return
	if steer != 0.0:
		facing = int(signf(steer))
	velocity.x = move_toward(velocity.x, steer * RUN, (GRIP if grounded else AIR_GRIP) * TICK)


func _fall(steer: float) -> void:
	sliding = not grounded and velocity.y >= 0.0 and steer != 0.0 and is_beside_wall(facing)
	velocity.y = minf(velocity.y + GRAVITY * TICK, SLIDE if sliding else TOP_FALL)
	if _can_cut and velocity.y < 0.0 and not Input.is_action_pressed("jump"):
		velocity.y *= JUMP_CUT
		_can_cut = false


func _jump() -> void:
	if Input.is_action_pressed("down") and is_on_plank() and fits(Vector2.DOWN):
		position.y += 1
		grounded = false
		_grace = 0
		_jump_wish = 0
	elif _grace > 0:
		_leap(JUMP)
	else:
		_jump_off_wall()


func _jump_off_wall() -> void:
	for side: int in [facing, -facing]:
		if is_beside_wall(side * 2):
			facing = -side
			velocity.x = facing * WALL_JUMP.x
			_steer_lock = WALL_JUMP_TICKS
			_leap(WALL_JUMP.y)
			return


func _leap(speed: float) -> void:
	velocity.y = -speed
	grounded = false
	_grace = 0
	_jump_wish = 0
	_can_cut = true
	jumped.emit()


func _begin_dash(steer: float) -> void:
	if steer != 0.0:
		facing = int(signf(steer))
	has_dash = false
	sliding = false
	dash_left = DASH_TICKS
	_dash_rest = DASH_REST_TICKS
	_can_cut = false
	dashed.emit()


func _dash() -> void:
	dash_left -= 1
	velocity = Vector2(facing * (DASH if dash_left > 0 else RUN), 0)


func _move(is_dashing: bool) -> void:
	var belt := stage.terrain.belt_under(box()) if grounded else 0.0
	if not move_x((velocity.x + belt) * TICK, CORNER if is_dashing else 0):
		velocity.x = 0.0
	var impact := velocity.y
	# A dash is dead level: a half pixel left over must not change how much of a corner it catches.
	if not is_dashing and not move_y(velocity.y * TICK, CORNER if velocity.y < 0.0 else 0):
		velocity.y = 0.0
	var was_grounded := grounded
	grounded = velocity.y >= 0.0 and has_footing()
	if not grounded:
		return
	velocity.y = 0.0
	if dash_left == 0:
		has_dash = true
	if not was_grounded and impact > HARD_LANDING:
		landed.emit()
