extends Camera3D
## Looks north from above, keeping both the helicopter and the ball in view.

const OFFSET := Vector3(0, 15, 24)
const LEAD := 0.35
const EASE := 3.5
const CALMING := 2.2

@export var ball: Ball

var _focus := Vector3.ZERO
var _shake := 0.0
var _time := 0.0


func _physics_process(delta: float) -> void:
	_time += delta
	_shake = maxf(_shake - CALMING * delta, 0.0)
	_focus = _focus.lerp(_wanted_focus(), EASE * delta)
	_aim()


func snap() -> void:
	_focus = _wanted_focus()
	_aim()


func jolt(strength: float) -> void:
	if Prefs.values.shake:
		_shake = maxf(_shake, strength)


func save() -> Dictionary:
	return SavedJob.pick(self, ["_focus"])


func restore(saved: Dictionary) -> void:
	SavedJob.put(self, saved)
	_aim()


func _wanted_focus() -> Vector3:
	var craft := ball.craft
	var ahead := Vector3(craft.velocity.x, 0.0, craft.velocity.z) * LEAD
	return craft.position.lerp(ball.position, 0.5) + ahead + Vector3.FORWARD * 2.0


func _aim() -> void:
	look_at_from_position(_focus + OFFSET, _focus)
	h_offset = sin(_time * 53.0) * _shake * 0.6
	v_offset = cos(_time * 47.0) * _shake * 0.6
