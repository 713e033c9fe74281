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
const EARLY_TICKS := 6
## By how many pixels she may clip a corner and still get round it.
const CORNER := 4
const SLIDE := 60.0
const WALL_JUMP := Vector2(140, 280)
const WALL_JUMP_TICKS := 9
const DASH := 300.0
const DASH_TICKS := 10
const DASH_REST_TICKS := 20
const HARD_LANDING := 200.0
const STATE := [
	&"position",
	&"velocity",
	&"facing",
	&"grounded",
	&"has_dash",
	&"dash_left",
	&"held",
	&"_remainder",
	&"_grace",
	&"_steer_lock",
	&"_dash_rest",
	&"_can_cut",
	&"_early",
]

var velocity := Vector2.ZERO
var facing := 1
var grounded := false
var sliding := false
var has_dash := true
var dash_left := 0
var held := 0

var _grace := 0
var _steer_lock := 0
var _dash_rest := 0
var _can_cut := false
var _early := 0
var _is_deaf := false


func appear(point: Vector2) -> void:
	position = point
	velocity = Vector2.ZERO
	grounded = true
	has_dash = true
	dash_left = 0
	facing = 1
	_remainder = Vector2.ZERO
	_steer_lock = 0
	_dash_rest = 0
	forget_presses()
	show()


## Whatever the player pressed up to the next tick was meant for a menu, or for her last try.
func forget_presses() -> void:
	if not stage.guide.is_on:
		_early = 0
	_is_deaf = true


## What the player has pressed for her since the last tick.
func take_presses() -> int:
	var presses := Keys.just_pressed() & ~(Keys.JUMP if _is_deaf else 0)
	_is_deaf = false
	return presses


## All that decides how she will move, for `assume`.
func state() -> Array:
	return STATE.map(func(field: StringName) -> Variant: return get(field))


func assume(values: Array) -> void:
	for index in STATE.size():
		set(STATE[index], values[index])


## Plays a tick with those keys held, and those newly pressed.
func obey(keys: int, presses: int) -> void:
	held = keys
	var steer := signf(keys & Keys.RIGHT) - signf(keys & Keys.LEFT)
	_count_down()
	if presses & Keys.JUMP:
		_early = EARLY_TICKS + 1
	if presses & Keys.DASH and has_dash and _dash_rest == 0:
		_begin_dash(steer)
	if dash_left > 0:
		_dash()
	else:
		_run(steer)
		_fall(steer)
		if _early > 0:
			_jump()
	_move()


## Throws her upwards, as a spring or a beetle's back does.
func bounce(speed: float) -> void:
	velocity.y = -speed
	dash_left = 0
	has_dash = true
	grounded = false
	_grace = 0
	_can_cut = false


func feet() -> Vector2:
	return position + Vector2(0, half.y)


func _count_down() -> void:
	_grace = GRACE_TICKS if grounded else maxi(_grace - 1, 0)
	_early = maxi(_early - 1, 0)
	_steer_lock = maxi(_steer_lock - 1, 0)
	_dash_rest = maxi(_dash_rest - 1, 0)


func _run(steer: float) -> void:
	if _steer_lock > 0:
		return
	if steer != 0.0:
		facing = int(signf(steer))
	velocity.x = move_toward(velocity.x, steer * RUN, (GRIP if grounded else AIR_GRIP) * TICK)


func _fall(steer: float) -> void:
	sliding = not grounded and velocity.y >= 0.0 and steer != 0.0 and is_beside_wall(facing)
	velocity.y = minf(velocity.y + GRAVITY * TICK, SLIDE if sliding else TOP_FALL)
	if _can_cut and velocity.y < 0.0 and not held & Keys.JUMP:
		velocity.y *= JUMP_CUT
		_can_cut = false


func _jump() -> void:
	if held & Keys.DOWN and is_on_plank() and fits(Vector2.DOWN):
		position.y += 1
		_early = 0
		grounded = false
		_grace = 0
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
	_can_cut = true
	_early = 0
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


func _clear_ledge() -> bool:
	return dash_left > 0 and _slip(Vector2.UP, Vector2(facing, 0))


func _round_corner() -> bool:
	if velocity.y >= 0.0:
		return false
	return _slip(Vector2.LEFT, Vector2.UP) or _slip(Vector2.RIGHT, Vector2.UP)


func _slip(aside: Vector2, onward: Vector2) -> bool:
	for pixels in range(1, CORNER + 1):
		if not fits(aside * pixels):
			return false
		if fits(aside * pixels + onward):
			position += aside * pixels + onward
			return true
	return false


func _move() -> void:
	var belt := belt_speed() if grounded else 0.0
	if not move_x((velocity.x + belt) * TICK) and not _clear_ledge():
		velocity.x = 0.0
	var impact := velocity.y
	if not move_y(velocity.y * TICK) and not _round_corner():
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
