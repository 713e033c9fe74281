class_name Player
extends CharacterBody2D
## Wren, the keep's last lamplighter.

enum State { FREE, SWINGING, DASHING, DEAD }

const SPEED := 84.0
const DASH_SPEED := 210.0
const DASH_TIME := 0.18
const DASH_REST := 0.6
const ROWS := {Vector2.DOWN: 0, Vector2.UP: 1, Vector2.RIGHT: 2, Vector2.LEFT: 3}

var state := State.FREE
var facing := Vector2.DOWN

var _dash_age := DASH_REST
var _dash_direction := Vector2.ZERO
var _stride := 0.0

@onready var health: Health = $Health
@onready var camera: ShakeCamera = $Camera
@onready var sword: Sword = $Sword
@onready var _hurtbox: Hurtbox = $Hurtbox
@onready var _mover: Mover = $Mover
@onready var _thrower: Thrower = $Thrower
@onready var _sprite: Sprite2D = $Sprite
@onready var _dust: CPUParticles2D = $Dust
@onready var _animation: AnimationPlayer = $Animation


func _ready() -> void:
	health.changed.connect(Events.health_changed.emit)
	health.reset(Progress.state.health, Progress.state.max_health)
	Events.item_collected.connect(_on_item_collected)
	Events.rested.connect(_mend)
	Events.tonic_drunk.connect(_mend)


func _physics_process(delta: float) -> void:
	_dash_age += delta
	match state:
		State.FREE:
			_walk(delta)
		State.DASHING:
			_mover.move(_dash_direction * DASH_SPEED, delta)
			if _dash_age >= DASH_TIME:
				_end_dash()
		_:
			_mover.move(Vector2.ZERO, delta)
	if state != State.DEAD:
		_pose(delta)


func _unhandled_input(event: InputEvent) -> void:
	if state != State.FREE:
		return
	if event.is_action_pressed(&"attack"):
		state = State.SWINGING
		sword.swing(facing)
	elif event.is_action_pressed(&"throw"):
		_thrower.throw(facing)
	elif event.is_action_pressed(&"dash") and _dash_age >= DASH_REST:
		_begin_dash()


## Pick-ups that would be wasted are left lying.
func wants(item: Item) -> bool:
	if state == State.DEAD:
		return false
	return item.kind != Item.Kind.HEART or not health.is_full()


## Where she is and what she is doing, for an echo to copy.
func footprint() -> Dictionary:
	return {"at": position, "frame": _sprite.frame, "tilt": _sprite.rotation, "sword": sword.pose()}


func _restored() -> void:
	Events.health_changed.emit(health.current, health.maximum)
	if state == State.DEAD:
		Events.player_died.emit()


func _steering() -> Vector2:
	return Input.get_vector(&"move_left", &"move_right", &"move_up", &"move_down")


func _walk(delta: float) -> void:
	var steering := _steering()
	if steering != Vector2.ZERO and steering.normalized().dot(facing) < 0.7:
		if absf(steering.x) >= absf(steering.y):
			facing = Vector2.RIGHT if steering.x > 0.0 else Vector2.LEFT
		else:
			facing = Vector2.DOWN if steering.y > 0.0 else Vector2.UP
	_mover.move(steering * SPEED, delta)


func _begin_dash() -> void:
	var steering := _steering()
	_dash_direction = facing if steering == Vector2.ZERO else steering.normalized()
	_dash_age = 0.0
	state = State.DASHING
	_hurtbox.evading = true
	_mover.launch(_dash_direction * DASH_SPEED)
	_dust.restart()
	Audio.play(&"dash")


func _end_dash() -> void:
	state = State.FREE
	_hurtbox.evading = false
	_mover.launch(_dash_direction * SPEED)


func _pose(delta: float) -> void:
	_stride = _stride + delta * 9.0 if velocity.length() > 8.0 else 0.0
	_sprite.frame_coords = Vector2i(ceili(_stride) % 4, ROWS[facing])
	var blinking := _hurtbox.is_recovering() and roundi(_hurtbox.grace_left() * 60.0) % 8 < 4
	_sprite.modulate.a = 0.45 if blinking else 1.0


func _on_sword_finished() -> void:
	if state == State.SWINGING:
		state = State.FREE


func _on_struck(_attack: Attack, _from: Vector2) -> void:
	Events.shake_requested.emit(3.0)


func _on_depleted() -> void:
	state = State.DEAD
	_animation.play(&"fall")
	Events.player_died.emit()


func _on_item_collected(item: Item) -> void:
	match item.kind:
		Item.Kind.HEART:
			health.heal(item.amount)
		Item.Kind.HEART_VESSEL:
			health.reset(health.maximum + item.amount, health.maximum + item.amount)


func _mend() -> void:
	health.heal(health.maximum)
