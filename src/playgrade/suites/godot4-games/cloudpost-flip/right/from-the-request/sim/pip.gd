class_name Pip
extends Mover
## The postbird. Speeds are in pixels a second, and spans of time in ticks.

signal jumped
signal landed
signal dashed
signal flipped

const RUN := 120.0
const GRIP := 1500.0
const AIR_GRIP := 1000.0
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
## The controls that act once for each press.
const BUTTONS: Array[StringName] = [&"jump", &"dash", &"flip"]

var facing := 1
var sliding := false
var has_dash := true
var dash_left := 0

var _grace := 0
var _steer_lock := 0
var _dash_rest := 0
var _can_cut := false
## Which of BUTTONS were down on her last tick.
var _held: Array[StringName] = []
# These three last only for a tick.
var _is_dashing := false
var _push_side := 0
var _has_pushed := false


func appear(point: Vector2) -> void:
	position = point
	velocity = Vector2.ZERO
	grounded = true
	has_dash = true
	dash_left = 0
	_sinking = 0.0
	show()


## Every tick, before anything moves: reads the controls, and settles on her velocity.
func decide(is_resuming: bool) -> void:
	var steer := Input.get_axis("left", "right")
	var presses := _read_presses(is_resuming)
	_count_down()
	if &"dash" in presses and has_dash and _dash_rest == 0:
		_begin_dash(steer)
	_is_dashing = dash_left > 0
	if _is_dashing:
		_dash()
	else:
		var is_flipping := &"flip" in presses and _grace > 0 and Main.app.postbag.has_lodestone
		_run(steer)
		if is_flipping:
			flipped.emit()
			stage.set_gravity(-stage.gravity)
		_fall(steer)
		if &"jump" in presses and not is_flipping:
			_jump()
	_push_side = int(signf(steer)) if grounded and not _is_dashing else 0


func move() -> void:
	_has_pushed = false
	if not move_x((velocity.x + belt_speed()) * TICK) and not _has_pushed:
		velocity.x = 0.0
	if not _is_dashing:
		_keep_sinking()
	var is_hard_landing := _rise_or_fall()
	if grounded and dash_left == 0:
		has_dash = true
	if is_hard_landing:
		landed.emit()


func bounce(speed: float) -> void:
	super(speed)
	dash_left = 0
	has_dash = true
	_grace = 0
	_can_cut = false


func turn_over() -> void:
	super()
	_grace = 0
	_can_cut = false


func note(moment: Moment) -> void:
	super(moment)
	moment.keep(self, [&"facing", &"sliding", &"has_dash", &"dash_left"])
	moment.keep(self, [&"_grace", &"_steer_lock", &"_dash_rest", &"_can_cut", &"_held"])
	$Look.note(moment)


## The buttons that have just been pressed. As play resumes after undoing, taking hold again of one
## that was already down at this moment is no new press.
func _read_presses(is_resuming: bool) -> Array[StringName]:
	var presses: Array[StringName] = []
	var held: Array[StringName] = []
	for button in BUTTONS:
		if Input.is_action_just_pressed(button) and not (is_resuming and button in _held):
			presses.append(button)
		if Input.is_action_pressed(button):
			held.append(button)
	_held = held
	return presses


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
	sliding = not grounded and fall_speed >= 0.0 and steer != 0.0 and is_beside_wall(facing)
	fall_speed = minf(fall_speed + GRAVITY * TICK, SLIDE if sliding else TOP_FALL)
	if _can_cut and fall_speed < 0.0 and not Input.is_action_pressed("jump"):
		velocity.y *= JUMP_CUT
		_can_cut = false


func _jump() -> void:
	var towards_feet := "down" if stage.gravity > 0 else "up"
	if Input.is_action_pressed(towards_feet) and is_on_plank() and fits(footward()):
		position += footward()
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
	fall_speed = -speed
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


## She pushes strongboxes one pixel a tick, which is 60 a second.
func _step(direction: Vector2) -> bool:
	if super(direction):
		return true
	if _has_pushed or direction != Vector2(_push_side, 0):
		return false
	_has_pushed = stage.haulage.shove(self, direction)
	return _has_pushed
