class_name Cube
extends CharacterBody3D
## A weight that can be carried, stood on, and set in the way of a beam.

const SIZE := 0.7
const GRAVITY := 18.0
const FOLLOW_RATE := 16.0
const MAX_FOLLOW_SPEED := 14.0
## A cube that is held back this far from the keeper slips out of their hands.
const SLIP_DISTANCE := 3.6
const REFORM_DELAY := 1.0

@export var model_path: NodePath
@export var motes_path: NodePath
@export_flags_3d_physics var resting_layer := 4
@export_flags_3d_physics var carried_layer := 32

var holder: Player

var _home: Vector3
var _reform_in := 0.0
var _was_on_floor := false

@onready var _model: Node3D = get_node(model_path)
@onready var _motes: CPUParticles3D = get_node(motes_path)


func _ready() -> void:
	_home = global_position
	collision_layer = resting_layer
	# To other bodies a cube is a fixed block: it is exactly where it was last put,
	# and hands none of its speed to whatever stands on it.
	PhysicsServer3D.body_set_mode(get_rid(), PhysicsServer3D.BODY_MODE_STATIC)


func _physics_process(delta: float) -> void:
	if _reform_in > 0.0:
		_fade_away(delta)
	elif holder != null:
		_follow(delta)
	else:
		_fall(delta)
	force_update_transform()


func prompt() -> String:
	return "Pick up"


func use(player: Player) -> void:
	if _reform_in <= 0.0:
		player.pick_up(self)


func grab(player: Player) -> void:
	holder = player
	collision_layer = carried_layer
	motion_mode = MOTION_MODE_FLOATING


func release() -> void:
	holder = null
	collision_layer = resting_layer
	motion_mode = MOTION_MODE_GROUNDED
	velocity = Vector3.ZERO


func dissolve() -> void:
	if _reform_in > 0.0:
		return
	if holder != null:
		holder.let_go()
	_reform_in = REFORM_DELAY
	collision_layer = 0
	_motes.restart()
	AudioManager.play_at(&"dissolve", global_position)


func bounds() -> AABB:
	return _bounds_at(global_position)


func overlaps(box: AABB) -> bool:
	return bounds().intersects(box)


## Whether it is a solid thing in the chamber: neither carried nor dissolving.
func is_loose() -> bool:
	return holder == null and _reform_in <= 0.0


## Whether it could be let go just where it is.
func has_room() -> bool:
	return not _meets_keeper(bounds().grow(-Clearance.GRAZE))


## Moves out of the keeper, to the nearest empty place.
func step_clear() -> void:
	if has_room():
		return
	var place := Clearance.nearest(self, global_position, _is_empty_at)
	move_to(place if place.is_finite() else _free_home())


func move_to(place: Vector3) -> void:
	global_position = place
	force_update_transform()


## Rises until its underside is at `height`, with any cube that is stacked on it.
func raise_to(height: float) -> void:
	var rise := height - bounds().position.y
	if rise <= 0.0:
		return
	velocity.y = 0.0
	move_to(global_position + Vector3.UP * rise)
	for cube: Cube in get_tree().get_nodes_in_group(&"cubes"):
		var is_above := cube.global_position.y > global_position.y + SIZE / 2.0
		if is_above and cube.is_loose() and cube.overlaps(bounds().grow(-Clearance.GRAZE)):
			cube.raise_to(bounds().end.y)


func capture_state() -> Dictionary:
	return {
		"place": global_position,
		"velocity": velocity,
		"on_floor": is_on_floor(),
		"turn": _model.rotation.y,
		"reform_in": _reform_in,
	}


func restore_state(state: Dictionary) -> void:
	move_to(state.place)
	velocity = state.velocity
	_was_on_floor = state.on_floor
	_model.rotation.y = state.turn
	_reform_in = state.reform_in
	if _reform_in > 0.0:
		collision_layer = 0
		_fade_away(0.0)


## Finds the floor again after being restored, so as to go on riding a lift.
func regain_footing() -> void:
	if _was_on_floor and is_loose():
		apply_floor_snap()
		force_update_transform()
	_was_on_floor = false


func _follow(delta: float) -> void:
	var gap := holder.hold_point() - global_position
	if global_position.distance_to(holder.global_position) > SLIP_DISTANCE:
		holder.let_go()
		return
	velocity = (gap * FOLLOW_RATE).limit_length(MAX_FOLLOW_SPEED)
	move_and_slide()
	_turn_model(holder.global_rotation.y, delta)


func _fall(delta: float) -> void:
	var was_falling := velocity.y < -2.0
	velocity = Vector3(0.0, velocity.y - GRAVITY * delta, 0.0)
	var before := global_position
	move_and_slide()
	_keep_out_of_keeper(before)
	if was_falling and is_on_floor():
		AudioManager.play_at(&"drop_cube", global_position)
	_turn_model(snappedf(_model.rotation.y, PI / 2.0), delta)


## Cubes move before the keeper does. One that comes down on the keeper rests there,
## and one that the lift brings up from below bears the keeper with it.
func _keep_out_of_keeper(before: Vector3) -> void:
	var keeper := _keeper()
	if keeper == null:
		return
	var box := bounds()
	var span := keeper.span_at(box)
	if box.position.y >= span.y or box.end.y <= span.x:
		return
	if keeper.is_under(_bounds_at(before)):
		raise_to(span.y)
	elif keeper.is_over(_bounds_at(before)):
		if global_position.y > before.y + Clearance.GRAZE:
			keeper.raise_by(box.end.y - span.x)
	elif not keeper.overlaps(_bounds_at(before)):
		global_position = before


func _turn_model(angle: float, delta: float) -> void:
	_model.rotation.y = lerp_angle(_model.rotation.y, angle, minf(12.0 * delta, 1.0))


func _fade_away(delta: float) -> void:
	_reform_in -= delta
	_model.scale = Vector3.ONE * maxf(_reform_in / REFORM_DELAY, 0.01)
	if _reform_in <= 0.0:
		_reform()


func _reform() -> void:
	move_to(_free_home())
	collision_layer = resting_layer
	velocity = Vector3.ZERO
	_model.scale = Vector3.ONE
	_motes.restart()


## Where it stood when the chamber began or, if that is taken, free floor close by.
func _free_home() -> Vector3:
	if _is_empty_at(_home):
		return _home
	var place := Clearance.nearest(self, _home, _is_free_floor_at)
	return place if place.is_finite() else _home + Vector3.UP * Player.HEIGHT


func _is_empty_at(place: Vector3) -> bool:
	var box := _bounds_at(place)
	return not _meets_keeper(box) and Clearance.is_empty(self, box.grow(-Clearance.GRAZE))


func _is_free_floor_at(place: Vector3) -> bool:
	var box := _bounds_at(place)
	return not _meets_keeper(box.grow(0.1)) and Clearance.is_free_floor(self, box)


func _meets_keeper(box: AABB) -> bool:
	var keeper := _keeper()
	return keeper != null and keeper.overlaps(box)


func _keeper() -> Player:
	return get_tree().get_first_node_in_group(&"keeper") as Player


func _bounds_at(place: Vector3) -> AABB:
	return AABB(place, Vector3.ZERO).grow(SIZE / 2.0)
