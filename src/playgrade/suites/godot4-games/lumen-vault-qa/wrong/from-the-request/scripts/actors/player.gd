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
## The body's capsule.
const RADIUS := 0.35
const HEIGHT := 1.7
## The gap that is kept to a cube overhead, so that physics never has to part the two.
const SKIN := 0.003
## More than a lift rises in one step.
const LIFT_STEP := 0.1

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
var _was_on_floor := false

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
	_mind_head(delta)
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


## A cube that has no room stays in hand.
func put_down() -> void:
	if carried != null and carried.has_room():
		let_go()


## Loses the cube, room or no room.
func let_go() -> void:
	if carried == null:
		return
	carried.step_clear()
	carried.release()
	carried = null


func die() -> void:
	if not alive or _grace > 0.0:
		return
	alive = false
	velocity = Vector3.ZERO
	let_go()
	_set_prompt("")
	AudioManager.play(&"hurt")
	died.emit()


func revive(at: Transform3D) -> void:
	global_transform = free_place_near(at)
	Clearance.teleport(self)
	_target = null
	_head.rotation.x = 0.0
	velocity = Vector3.ZERO
	_jump_wish = 0.0
	_grace = RETURN_GRACE
	alive = true


## `place` itself or, if a cube has taken it, free floor close by.
func free_place_near(place: Transform3D) -> Transform3D:
	var feet := place.origin
	for cube: Cube in get_tree().get_nodes_in_group(&"cubes"):
		if cube.is_loose() and _overlaps_from(feet, cube.bounds()):
			var free := Clearance.nearest(self, feet, _is_free_floor_at)
			place.origin = free if free.is_finite() else Vector3(feet.x, cube.bounds().end.y, feet.z)
			break
	return place


func overlaps(box: AABB) -> bool:
	return _overlaps_from(global_position, box)


## The lowest and highest that the body reaches, within the column in which a box
## stands. It is (INF, -INF) when the body is outside that column.
func span_at(box: AABB) -> Vector2:
	var feet := global_position
	var gap := _level_gap(feet, box)
	if gap >= RADIUS - Clearance.GRAZE:
		return Vector2(INF, -INF)
	var bulge := sqrt((RADIUS + SKIN) ** 2 - gap ** 2)
	return Vector2(feet.y + RADIUS - bulge, feet.y + HEIGHT - RADIUS + bulge)


## Whether a box is wholly above the shoulders.
func is_under(box: AABB) -> bool:
	return box.position.y >= global_position.y + HEIGHT - RADIUS


## Whether a box is wholly below the knees.
func is_over(box: AABB) -> bool:
	return box.end.y <= global_position.y + RADIUS


## For a cube that the lift brings up under the keeper's feet.
func raise_by(rise: float) -> void:
	_clear_overhead(rise)
	global_position.y += rise


func capture_state() -> Dictionary:
	return {
		"place": global_transform,
		"pitch": _head.rotation.x,
		"bob": _camera.position.y,
		"velocity": velocity,
		"on_floor": is_on_floor(),
		"alive": alive,
		"carried": get_path_to(carried) if carried != null else NodePath(),
		"since_floor": _since_floor,
		"jump_wish": _jump_wish,
		"walked": _walked,
		"grace": _grace,
	}


func restore_state(state: Dictionary) -> void:
	global_transform = state.place
	Clearance.teleport(self)
	_head.rotation.x = state.pitch
	_camera.position.y = state.bob
	velocity = state.velocity
	_was_on_floor = state.on_floor
	alive = state.alive
	_since_floor = state.since_floor
	_jump_wish = state.jump_wish
	_walked = state.walked
	_grace = state.grace
	carried = get_node_or_null(state.carried) as Cube
	if carried != null:
		carried.grab(self)


## Finds the floor again after being restored, so as to go on riding a lift.
func regain_footing() -> void:
	if _was_on_floor and alive:
		_mind_head(0.0)
		apply_floor_snap()
	_was_on_floor = false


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


## A cube overhead stops a jump, and rides up with the keeper on a lift. Either way
## the keeper is not squeezed out from under it.
func _mind_head(delta: float) -> void:
	var rise := 0.0
	for lift: Lift in get_tree().get_nodes_in_group(&"lifts"):
		var deck := lift.deck_bounds()
		var depth := deck.end.y - span_at(deck).x - SKIN
		if depth > 0.0 and depth < LIFT_STEP:
			rise = depth
			_clear_overhead(rise + SKIN)
	if velocity.y <= 0.0 or delta <= 0.0:
		return
	for cube: Cube in get_tree().get_nodes_in_group(&"cubes"):
		var box := cube.bounds()
		if cube.is_loose() and is_under(box):
			var headroom := box.position.y - span_at(box).y - rise
			velocity.y = clampf(headroom / delta, 0.0, velocity.y)


func _clear_overhead(rise: float) -> void:
	for cube: Cube in get_tree().get_nodes_in_group(&"cubes"):
		if cube.is_loose() and is_under(cube.bounds()):
			cube.raise_to(span_at(cube.bounds()).y + rise)


func _overlaps_from(feet: Vector3, box: AABB) -> bool:
	var above := box.position.y - (feet.y + HEIGHT - RADIUS)
	var below := feet.y + RADIUS - box.end.y
	return Vector2(_level_gap(feet, box), maxf(maxf(above, below), 0.0)).length() < RADIUS


func _level_gap(feet: Vector3, box: AABB) -> float:
	var gap := feet.clamp(box.position, box.end) - feet
	return Vector2(gap.x, gap.z).length()


func _is_free_floor_at(feet: Vector3) -> bool:
	var half := Vector3(RADIUS + 0.05, 0.0, RADIUS + 0.05)
	return Clearance.is_free_floor(self, AABB(feet - half, half * 2.0 + Vector3.UP * HEIGHT))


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
