extends Monster
## Advances behind a shield. It turns slowly, and drops its guard after a lunge.

enum State { MARCHING, BRACING, LUNGING, WINDED }

const TURN_SPEED := 1.8
const LUNGE_RANGE := 42.0
const LUNGE_SPEED := 130.0
const BRACE_TIME := 0.5
const LUNGE_TIME := 0.3

var state := State.MARCHING

@onready var _guard: Guard = $Guard
@onready var _shield: Sprite2D = $Guard/Shield


func _think(delta: float) -> Vector2:
	_carry_shield()
	match state:
		State.MARCHING:
			return _march(delta)
		State.BRACING:
			if clock >= BRACE_TIME:
				_enter(State.LUNGING, &"brace")
		State.LUNGING:
			if clock >= LUNGE_TIME:
				_enter(State.WINDED, &"winded")
			return _guard.facing * LUNGE_SPEED
		State.WINDED:
			if clock >= stats.rest:
				_enter(State.MARCHING, &"idle")
	return Vector2.ZERO


func _abandon_attack() -> void:
	_enter(State.MARCHING, &"idle")
	_guard.raised = false
	_carry_shield()


func _come_round() -> void:
	_guard.raised = true
	_carry_shield()


func _march(delta: float) -> Vector2:
	if not sight.is_alert():
		return Vector2.ZERO
	var angle := rotate_toward(_guard.facing.angle(), sight.direction().angle(), TURN_SPEED * delta)
	_guard.facing = Vector2.from_angle(angle)
	if sight.distance() < LUNGE_RANGE and _guard.facing.dot(sight.direction()) > 0.9:
		_enter(State.BRACING, &"brace")
	return _guard.facing * stats.speed


func _carry_shield() -> void:
	_shield.position = _guard.facing * Vector2(7, 4) + Vector2(0, -4)
	_guard.z_index = 1 if _guard.facing.y > -0.3 else 0
	_shield.visible = _guard.raised


func _enter(next: State, animation: StringName) -> void:
	state = next
	clock = 0.0
	_guard.raised = next != State.WINDED
	sprite.play(animation)
