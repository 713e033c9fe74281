class_name Cube
extends CharacterBody3D
## A weight that can be carried, stood on, and set in the way of a beam.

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

@onready var _model: Node3D = get_node(model_path)
@onready var _motes: CPUParticles3D = get_node(motes_path)


func _ready() -> void:
	_home = global_position
	platform_floor_layers &= ~Room.KEEPER_LAYER
	collision_layer = resting_layer


func _physics_process(delta: float) -> void:
	if _reform_in > 0.0:
		_fade_away(delta)
	elif collision_layer == 0:
		# Solid again only a step after re-forming, or the pool would catch it twice.
		collision_layer = resting_layer
	elif holder != null:
		_follow(delta)
	else:
		_fall(delta)


func prompt() -> String:
	return "Pick up"


func use(player: Player) -> void:
	if _reform_in <= 0.0:
		player.pick_up(self)


func grab(player: Player) -> void:
	holder = player
	collision_layer = carried_layer
	collision_mask &= ~Room.KEEPER_LAYER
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
		holder.put_down()
	_reform_in = REFORM_DELAY
	collision_layer = 0
	_motes.restart()
	AudioManager.play_at(&"dissolve", global_position)


func has_room() -> bool:
	return Room.is_free(self, global_position, Room.KEEPER_LAYER)


func save_state() -> Dictionary:
	return {
		"position": global_position,
		"velocity": velocity,
		"turn": _model.rotation.y,
		"reform_in": _reform_in,
	}


func load_state(state: Dictionary) -> void:
	global_position = state.position
	velocity = state.velocity
	_model.rotation.y = state.turn
	_reform_in = state.reform_in
	if _reform_in > 0.0:
		collision_layer = 0
		_fade_away(0.0)


func _follow(delta: float) -> void:
	var gap := holder.hold_point() - global_position
	if global_position.distance_to(holder.global_position) > SLIP_DISTANCE:
		holder.put_down()
		return
	velocity = (gap * FOLLOW_RATE).limit_length(MAX_FOLLOW_SPEED)
	move_and_slide()
	_turn_model(holder.global_rotation.y, delta)


func _fall(delta: float) -> void:
	var was_falling := velocity.y < -2.0
	velocity = Vector3(0.0, velocity.y - GRAVITY * delta, 0.0)
	# The keeper stops a falling cube, but must not nudge one that has landed.
	if is_on_floor() and not _is_on_keeper():
		collision_mask &= ~Room.KEEPER_LAYER
	else:
		collision_mask |= Room.KEEPER_LAYER
	move_and_slide()
	if was_falling and is_on_floor():
		AudioManager.play_at(&"drop_cube", global_position)
	_turn_model(snappedf(_model.rotation.y, PI / 2.0), delta)


func _is_on_keeper() -> bool:
	for index in get_slide_collision_count():
		if get_slide_collision(index).get_collider() is Player:
			return true
	return false


func _turn_model(angle: float, delta: float) -> void:
	_model.rotation.y = lerp_angle(_model.rotation.y, angle, minf(12.0 * delta, 1.0))


func _fade_away(delta: float) -> void:
	_reform_in -= delta
	_model.scale = Vector3.ONE * maxf(_reform_in / REFORM_DELAY, 0.01)
	if _reform_in <= 0.0:
		_reform()


func _reform() -> void:
	global_position = Room.nearest(self, _home)
	velocity = Vector3.ZERO
	_model.scale = Vector3.ONE
	_motes.restart()
