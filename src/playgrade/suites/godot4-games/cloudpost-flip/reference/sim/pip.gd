class_name Pip
extends Mover
## The postbird. Speeds are in pixels a second, and spans of time in ticks.

signal jumped
signal landed
signal dashed
signal flipped

const RUN := 120.0
const PUSH := 60.0
const GRIP := 1500.0
const AIR_GRIP := 1000.0
const GRAVITY := 900.0
const TOP_FALL := 300.0
const JUMP := 300.0
## What is left of a jump's speed when its button is let go.
const JUMP_CUT := 0.45
const GRACE_TICKS := 6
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


func appear(point: Vector2, way_down: int) -> void:
	down = way_down
	position = point
	velocity = Vector2.ZERO
	grounded = true
	has_dash = true
	dash_left = 0
	show()


func tick() -> void:
	var steer := Input.get_axis("left", "right")
	_count_down()
	if Input.is_action_just_pressed("dash") and has_dash and _dash_rest == 0:
		_begin_dash(steer)
	var is_pushing := false
	if dash_left > 0:
		_dash()
	else:
		if Input.is_action_just_pressed("flip"):
			_flip()
		_run(steer)
		_fall(steer)
		if Input.is_action_just_pressed("jump"):
			_jump()
		is_pushing = _push(steer)
	_move(is_pushing)


## Throws her up the screen (or down it, if negative), as a spring or a beetle's back does.
func bounce(speed: float) -> void:
	velocity.y = -speed
	dash_left = 0
	has_dash = true
	grounded = false
	_grace = 0
	_can_cut = false


func feet() -> Vector2:
	return position + Vector2(0, half.y * down)


## How fast she is going feet first.
func descent() -> float:
	return velocity.y * down


func _flip() -> void:
	if _grace == 0 or not Main.app.postbag.has_lodestone:
		return
	down = -down
	velocity.y = 0.0
	grounded = false
	_grace = 0
	flipped.emit()


func _count_down() -> void:
	_grace = GRACE_TICKS if grounded else maxi(_grace - 1, 0)
	_steer_lock = maxi(_steer_lock - 1, 0)
	_dash_rest = maxi(_dash_rest - 1, 0)


func _run(steer: float) -> void:
	if _steer_lock > 0:
		return
	if steer != 0.0:
		facing = int(signf(steer))
	velocity.x = move_toward(velocity.x, steer * RUN, (GRIP if grounded else AIR_GRIP) * TICK)


func _fall(steer: float) -> void:
	sliding = not grounded and descent() >= 0.0 and steer != 0.0 and is_beside_wall(facing)
	velocity.y = down * minf(descent() + GRAVITY * TICK, SLIDE if sliding else TOP_FALL)
	if _can_cut and descent() < 0.0 and not Input.is_action_pressed("jump"):
		velocity.y *= JUMP_CUT
		_can_cut = false


func _jump() -> void:
	var is_crouching := Input.is_action_pressed("down" if down > 0 else "up")
	if is_crouching and is_on_plank() and fits(Vector2(0, down)):
		position.y += down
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
	velocity.y = -speed * down
	grounded = false
	_grace = 0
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


## Returns whether she has moved a strongbox, and herself with it.
func _push(steer: float) -> bool:
	var direction := Vector2(signf(steer), 0)
	if not grounded or steer == 0.0 or stage.block_at(box(direction)) is not Strongbox:
		return false
	if not stage.shunter.shove(self, direction):
		return false
	velocity.x = direction.x * PUSH
	return true


func _move(is_pushing: bool) -> void:
	var belt := stage.terrain.belt_under(box(), down) if grounded else 0.0
	if not move_x(((0.0 if is_pushing else velocity.x) + belt) * TICK):
		velocity.x = 0.0
	var impact := descent()
	if not move_y(velocity.y * TICK):
		velocity.y = 0.0
	var was_grounded := grounded
	grounded = descent() >= 0.0 and has_footing()
	if not grounded:
		return
	velocity.y = 0.0
	if dash_left == 0:
		has_dash = true
	if not was_grounded and impact > HARD_LANDING:
		landed.emit()
