class_name Pip
extends Mover
## The postbird. Speeds are in pixels a second, and spans of time in ticks.
## The guide foresees her with `Rehearsal`, which must follow any change to how she moves.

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
## How long a press of jump waits for her to be able to.
const BUFFER_TICKS := 6
## How much of a corner she slips round, in pixels.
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
## On how many more ticks, this one included, a press of jump may be honoured.
var _jump_wish := 0
var _is_dashing := false


func appear(point: Vector2) -> void:
	position = point
	velocity = Vector2.ZERO
	grounded = true
	has_dash = true
	dash_left = 0
	facing = 1
	sliding = false
	_remainder = Vector2.ZERO
	_grace = 0
	_steer_lock = 0
	_dash_rest = 0
	_can_cut = false
	_jump_wish = 0
	show()


## Takes the `Controls` keys that are held, and those that were pressed on this tick.
func tick(held: int, pressed: int) -> void:
	var steer := Controls.steer(held)
	_count_down()
	if pressed & Controls.JUMP:
		_jump_wish = BUFFER_TICKS + 1
	if pressed & Controls.DASH and has_dash and _dash_rest == 0:
		_begin_dash(steer)
	_is_dashing = dash_left > 0
	if _is_dashing:
		_dash()
	else:
		_run(steer)
		_fall(steer, held & Controls.JUMP != 0)
		if _jump_wish > 0:
			_jump(held & Controls.DOWN != 0)
	_move()


## Throws her upwards, as a spring or a beetle's back does.
func bounce(speed: float) -> void:
	velocity.y = -speed
	dash_left = 0
	has_dash = true
	grounded = false
	_grace = 0
	_can_cut = false
	_jump_wish = 0


func feet() -> Vector2:
	return position + Vector2(0, half.y)


func is_on_firm_ground() -> bool:
	return grounded and stage.terrain.is_firm_under(box())


## All that decides how she moves from here, in the order in which `Rehearsal` keeps it.
func motion() -> Array:
	return [
		roundi(position.x), roundi(position.y), velocity, _remainder, facing, grounded, has_dash,
		dash_left, _grace, _steer_lock, _dash_rest, _can_cut, _jump_wish,
	]


func _count_down() -> void:
	_jump_wish = maxi(_jump_wish - 1, 0)
	_grace = GRACE_TICKS if grounded else maxi(_grace - 1, 0)
	_steer_lock = maxi(_steer_lock - 1, 0)
	_dash_rest = maxi(_dash_rest - 1, 0)


func _run(steer: float) -> void:
	if _steer_lock > 0:
		return
	if steer != 0.0:
		facing = int(signf(steer))
	velocity.x = move_toward(velocity.x, steer * RUN, (GRIP if grounded else AIR_GRIP) * TICK)


func _fall(steer: float, holds_jump: bool) -> void:
	sliding = not grounded and velocity.y >= 0.0 and steer != 0.0 and is_beside_wall(facing)
	velocity.y = minf(velocity.y + GRAVITY * TICK, SLIDE if sliding else TOP_FALL)
	if _can_cut and velocity.y < 0.0 and not holds_jump:
		velocity.y *= JUMP_CUT
		_can_cut = false


func _jump(holds_down: bool) -> void:
	if holds_down and is_on_plank() and fits(Vector2.DOWN):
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
	_can_cut = true
	_jump_wish = 0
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


func _slip(direction: Vector2) -> bool:
	var ways: Array[Vector2] = []
	if direction.y < 0.0 and velocity.y < 0.0:
		ways = [Vector2(facing, 0), Vector2(-facing, 0)]
	elif direction.x != 0.0 and _is_dashing:
		ways = [Vector2.UP]
	for way in ways:
		for pixels in range(1, CORNER + 1):
			if not fits(way * pixels):
				break
			if fits(way * pixels + direction):
				position += way * pixels + direction
				return true
	return false


func _move() -> void:
	var belt := stage.terrain.belt_under(box()) if grounded else 0.0
	if not move_x((velocity.x + belt) * TICK):
		velocity.x = 0.0
	var impact := velocity.y
	if not move_y(velocity.y * TICK):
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
