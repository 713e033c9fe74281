class_name Player
extends CharacterBody3D
## The keeper: walks, looks, jumps, pulls levers and carries one cube.

signal died
signal prompt_changed(text: String)

const WALK_SPEED := 4.5
const GROUND_GRIP := 45.0
const AIR_GRIP := 16.0
const GRAVITY := 18.0
const JUMP_SPEED := 6.1
const COYOTE_TIME := 0.1
const JUMP_BUFFER := 0.12
const MOUSE_TURN := 0.004
const KEY_TURN := 2.2
const PITCH_LIMIT := 1.45
const HOLD_DISTANCE := 1.6
const HOLD_DROP := 0.6
const STRIDE := 1.9
const BOB_HEIGHT := 0.03
const HARD_LANDING := 4.0
## Hazards see the body where it fell for a step after it has been moved away.
const RETURN_GRACE := 0.1

@export var head_path: NodePath
@export var camera_path: NodePath
@export var reach_path: NodePath

var alive := true
var carried: Cube

var _target: Node
var _prompt := ""
var _since_floor := 0.0
var _jump_wish := 0.0
var _walked := 0.0
var _grace := 0.0

@onready var _head: Node3D = get_node(head_path)
@onready var _camera: Camera3D = get_node(camera_path)
@onready var _reach: RayCast3D = get_node(reach_path)


func _ready() -> void:
	_camera.fov = GameManager.field_of_view
	GameManager.setting_changed.connect(_on_setting_changed)


func _unhandled_input(event: InputEvent) -> void:
	if not alive:
		return
	if event is InputEventMouseMotion:
		_turn(event.relative * MOUSE_TURN)
	elif event.is_action_pressed(&"jump"):
		_jump_wish = JUMP_BUFFER
	elif event.is_action_pressed(&"use"):
		_use()


func _physics_process(delta: float) -> void:
	if not alive:
		return
	_grace = maxf(_grace - delta, 0.0)
	var look := Input.get_vector(&"look_left", &"look_right", &"look_up", &"look_down")
	_turn(look * KEY_TURN * delta)
	_walk(delta)
	_fall_and_jump(delta)
	var falling := -velocity.y
	var was_airborne := not is_on_floor()
	move_and_slide()
	if was_airborne and is_on_floor() and falling > HARD_LANDING:
		AudioManager.play(&"land")
	_stride(delta)
	_find_target()


## Where a carried cube wants to be.
func hold_point() -> Vector3:
	var pitch := clampf(_head.rotation.x, -0.45, 0.8)
	var ahead := -global_basis.z * HOLD_DISTANCE * cos(pitch)
	var lift := HOLD_DISTANCE * sin(pitch) - HOLD_DROP
	return _head.global_position + ahead + Vector3.UP * lift


func pick_up(cube: Cube) -> void:
	if carried != null:
		return
	carried = cube
	cube.grab(self)
	AudioManager.play(&"lift_cube")


func put_down() -> void:
	if carried == null:
		return
	carried.release()
	carried = null


func die() -> void:
	if not alive or _grace > 0.0:
		return
	alive = false
	velocity = Vector3.ZERO
	put_down()
	_set_prompt("")
	AudioManager.play(&"hurt")
	died.emit()


func revive(at: Transform3D) -> void:
	global_transform = at
	_head.rotation.x = 0.0
	velocity = Vector3.ZERO
	_jump_wish = 0.0
	_grace = RETURN_GRACE
	alive = true


func save_state() -> Dictionary:
	return {
		"transform": global_transform,
		"pitch": _head.rotation.x,
		"velocity": velocity,
		"since_floor": _since_floor,
		"alive": alive,
		"carried": get_path_to(carried) if carried != null else NodePath(),
	}


func load_state(state: Dictionary) -> void:
	global_transform = state.transform
	_head.rotation.x = state.pitch
	velocity = state.velocity
	_since_floor = state.since_floor
	alive = state.alive
	if not state.carried.is_empty():
		carried = get_node(state.carried)
		carried.grab(self)


func _turn(amount: Vector2) -> void:
	amount *= GameManager.look_speed
	if GameManager.invert_look:
		amount.y = -amount.y
	rotate_y(-amount.x)
	_head.rotation.x = clampf(_head.rotation.x - amount.y, -PITCH_LIMIT, PITCH_LIMIT)


func _walk(delta: float) -> void:
	var wish := Input.get_vector(&"move_left", &"move_right", &"move_forward", &"move_back")
	var wanted := global_basis * Vector3(wish.x, 0.0, wish.y) * WALK_SPEED
	var grip := GROUND_GRIP if is_on_floor() else AIR_GRIP
	var flat := Vector3(velocity.x, 0.0, velocity.z).move_toward(wanted, grip * delta)
	velocity.x = flat.x
	velocity.z = flat.z


func _fall_and_jump(delta: float) -> void:
	if is_on_floor():
		_since_floor = 0.0
	else:
		_since_floor += delta
		velocity.y -= GRAVITY * delta
	if _jump_wish > 0.0 and _since_floor <= COYOTE_TIME:
		velocity.y = JUMP_SPEED
		_jump_wish = 0.0
		_since_floor = INF
		AudioManager.play(&"jump")
	_jump_wish = maxf(_jump_wish - delta, 0.0)


func _stride(delta: float) -> void:
	var speed := Vector2(velocity.x, velocity.z).length()
	var bob := 0.0
	if is_on_floor() and speed > 0.5:
		_walked += speed * delta
		if _walked >= STRIDE:
			_walked -= STRIDE
			AudioManager.play(&"step")
		if GameManager.head_bob:
			bob = sin(_walked / STRIDE * TAU) * BOB_HEIGHT
	_camera.position.y = move_toward(_camera.position.y, bob, 0.5 * delta)


func _find_target() -> void:
	_target = null
	if carried != null:
		_set_prompt("Put down")
		return
	_reach.force_raycast_update()
	var node := _reach.get_collider() as Node
	while node != null and not node.is_in_group(&"usable"):
		node = node.get_parent()
	_target = node
	_set_prompt(_target.prompt() if _target != null else "")


func _use() -> void:
	if carried != null:
		if carried.has_room():
			put_down()
	elif is_instance_valid(_target):
		_target.use(self)


func _set_prompt(text: String) -> void:
	if text != _prompt:
		_prompt = text
		prompt_changed.emit(text)


func _on_setting_changed(key: StringName, value: Variant) -> void:
	if key == &"field_of_view":
		_camera.fov = value
