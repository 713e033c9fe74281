class_name Magnet
extends Node3D
## The magnet in the ball, and the load that it holds.
##
## Ball and load move as one. Where there is no room under the ball the load rides beside it, and
## it works its way underneath as the ball rises.

const REACH := 3.0
## From the ball's centre to the middle of a load that hangs freely.
const HANG := 2.15
## The nearest that a load is drawn to the ball's centre.
const SNUG := 2.1
const FURTHEST := 2.95
const DRAW_SPEED := 9.0

var cargo: Load:
	get:
		return cargo if is_instance_valid(cargo) and cargo.state == Load.State.CARRIED else null

# Where the ball was when the load last moved with it.
var _ball_was := Vector3.ZERO

@onready var _ball: Ball = get_parent()
@onready var _coil: Node3D = $Coil


func _process(_delta: float) -> void:
	_coil.visible = cargo != null
	if cargo:
		var way := cargo.centre() - global_position
		if way.length() > 0.1:
			_coil.basis = Basis(Quaternion(Vector3.DOWN, way.normalized()))


func _input(event: InputEvent) -> void:
	if event.is_action_pressed("magnet") and _ball.craft.piloted:
		toggle()


func toggle() -> void:
	if cargo:
		cargo.let_go(_ball.velocity)
		cargo = null
		Speaker.play("unlatch", -4.0)
		return
	var found := nearest()
	if found:
		found.pick_up()
		cargo = found
		_ball_was = _ball.global_position
		Speaker.play("clunk")


## The load that the magnet would take, or null.
func nearest() -> Load:
	var found: Load
	var least := INF
	for each: Load in get_tree().get_nodes_in_group("loads"):
		var distance := each.centre().distance_to(_ball.global_position)
		if distance <= REACH and distance < least:
			found = each
			least = distance
	return found


## What the load would meet if the ball moved so, or null.
func sweep(motion: Vector3) -> Solid.Contact:
	if cargo == null:
		return null
	return cargo.solid().sweep(motion, cargo.surroundings(motion.length() + 0.1))


## Moves the load as the ball has just moved.
func follow() -> void:
	if cargo == null:
		return
	_shift(_ball.global_position - _ball_was)
	var offset := _ball.global_position - cargo.centre()
	if offset.length() > REACH - 0.001:
		_ball.global_position = cargo.centre() + offset.limit_length(REACH - 0.001)
	_ball_was = _ball.global_position


## Draws the load towards its place under the ball. This is never a blow.
func settle(delta: float) -> void:
	if cargo == null:
		return
	if _ball.global_position != _ball_was:
		_reseat()
	var stride := DRAW_SPEED * delta
	var offset := cargo.centre() - _ball.global_position
	var aside := Vector3(offset.x, 0.0, offset.z)
	var room := sqrt(maxf(FURTHEST * FURTHEST - aside.length_squared(), 0.0))
	var drop := minf(maxf(-offset.y, room), HANG)
	_shift(Vector3.DOWN * clampf(drop + offset.y, -stride, stride))
	drop = _ball.global_position.y - cargo.centre().y
	var side := Vector3.RIGHT if aside.is_zero_approx() else aside.normalized()
	_shift((side * sqrt(maxf(SNUG * SNUG - drop * drop, 0.0)) - aside).limit_length(stride))


func save() -> Dictionary:
	return {"cargo": get_path_to(cargo) if cargo else NodePath(), "ball_was": _ball_was}


func restore(saved: Dictionary) -> void:
	cargo = get_node_or_null(saved.cargo) as Load
	_ball_was = saved.ball_was


func _shift(motion: Vector3) -> void:
	if not motion.is_zero_approx():
		cargo.global_position += cargo.solid().slide(motion, cargo.surroundings(motion.length() + 0.1))


# The ball has been put somewhere else, and the load goes too: under it, or as near as there is room.
func _reseat() -> void:
	_ball_was = _ball.global_position
	cargo.global_position = _ball_was + Vector3.DOWN
	var others := cargo.surroundings(REACH)
	for drop: float in [HANG, 0.0, -1.0]:
		for out: float in [0.0, 0.5, 1.2]:
			for turn in 8:
				var offset := Vector3(out, -drop, 0.0).rotated(Vector3.UP, turn * TAU / 8.0)
				var placed := cargo.solid().moved(offset)
				if placed.bottom() >= 0.0 and not others.any(placed.overlaps):
					cargo.global_position += offset
					_shift(Vector3.DOWN * (HANG - drop))
					return
	cargo.global_position.y = maxf(cargo.global_position.y, 0.0)
