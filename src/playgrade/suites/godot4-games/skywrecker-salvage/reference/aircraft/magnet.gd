class_name Magnet
extends Node3D
## The magnet in the ball. It holds one load under the ball, and the two then move as one.

const REACH := 3.0
## From the ball's centre to the middle of a load that hangs from it.
const HANG := Vector3(0, -2.15, 0)
const DRAW_SPEED := 12.0
## For this long, the ball may follow a load down and settle on it without that being a knock.
const SPARING_TIME := 1.0

var held: Load

var _left_at := Vector3.ZERO
var _dropped: Load
var _sparing := 0.0

@onready var _ball: Ball = get_parent()
@onready var _glow: Node3D = $Glow


## Called by the ball before it moves.
func work(delta: float) -> void:
	_sparing = maxf(_sparing - delta, 0.0)
	if _ball.global_position != _left_at:
		# Something other than its own swing has moved the ball.
		_sparing = 0.0
		if held != null:
			_rehang()
	if _ball.craft.piloted and Input.is_action_just_pressed("magnet"):
		if held != null:
			let_go()
		else:
			pick_up()


## Called by the ball after it has moved.
func settle(delta: float) -> void:
	if held != null:
		_draw_in(delta)
		if _offset().length() > REACH + 0.001:
			_rehang()
	_left_at = _ball.global_position


func hold(cargo: Load) -> void:
	held = cargo
	held.lift()
	held.tree_exiting.connect(_empty)
	_left_at = _ball.global_position
	_glow.show()


func spares(target: Object) -> bool:
	return _sparing > 0.0 and is_instance_valid(_dropped) and target == _dropped


## What it would pick up from there, with that much of its reach to spare.
func nearest_to(place: Vector3, spare := 0.0) -> Load:
	var nearest: Load = null
	var least := REACH - spare
	for cargo: Load in get_tree().get_nodes_in_group("loads"):
		var distance := cargo.centre().distance_to(place)
		if distance <= least:
			nearest = cargo
			least = distance
	return nearest


func pick_up() -> void:
	var nearest := nearest_to(_ball.global_position)
	if nearest != null:
		hold(nearest)
		Speaker.play("clunk")


func let_go() -> void:
	_dropped = held
	_sparing = SPARING_TIME
	_empty()
	_dropped.drop(_ball.velocity)
	Speaker.play("unlatch", -4.0)


func _empty() -> void:
	held.tree_exiting.disconnect(_empty)
	held = null
	_glow.hide()


func _offset() -> Vector3:
	return held.centre() - _ball.global_position


## Draws the load under the ball. Where the load cannot come, as on the ground, the ball goes to it.
func _draw_in(delta: float) -> void:
	var offset := _offset()
	if offset.distance_to(HANG) < 0.001:
		return
	var load_was := held.global_position
	var ball_was := _ball.global_position
	_nudge_ball(-held.shift(offset.move_toward(HANG, DRAW_SPEED * delta) - offset))
	if _offset().length() > maxf(offset.length(), REACH - 0.05):
		# They are caught on either side of something.
		held.global_position = load_was
		_ball.global_position = ball_was


## Brings the load straight to the ball, and lowers it as far as there is room.
func _rehang() -> void:
	held.global_position -= _offset()
	held.work_free()
	_nudge_ball(-held.shift(HANG - _offset()))


func _nudge_ball(motion: Vector3) -> void:
	for attempt in 2:
		if motion.length() < 0.001:
			return
		var hit := _ball.move_and_collide(motion)
		if hit == null:
			return
		motion = hit.get_remainder().slide(hit.get_normal())
