class_name Ball
extends CharacterBody3D
## The wrecking ball: a pendulum on a winch. It hits whatever has a `strike` method.
## A load on its magnet swings with it, and what the load meets, the ball meets.

const RADIUS := 1.1
const GRAVITY := 18.0
const DRAG := 0.3
const GROUND_DRAG := 1.2
const SHORTEST := 4.0
const LONGEST := 14.0
const WINCH_SPEED := 4.0
const STIFFNESS := 5.0
const BOUNCE := 0.3
const FOLLOW_THROUGH := 0.8
const FENDER := 3.0

@export var craft: Helicopter

var length := 8.0

var _true_speed := 0.0

@onready var magnet: Magnet = $Magnet
@onready var _winch: AudioStreamPlayer = $Winch


func _physics_process(delta: float) -> void:
	magnet.work(delta)
	_wind_cable(delta)
	velocity.y -= GRAVITY * delta
	velocity *= 1.0 - DRAG * delta
	_hang()
	var from := global_position
	var smashed := _travel(delta)
	_true_speed = from.distance_to(global_position) / delta
	if smashed and magnet.held != null:
		# The ball and its load meet a wall a moment apart, and the later blow is a real one too.
		_true_speed = velocity.length()
	magnet.settle(delta)


func _wind_cable(delta: float) -> void:
	var turn := craft.copilot.controls.winch if craft.piloted else 0.0
	var before := length
	length = clampf(length + turn * WINCH_SPEED * delta, SHORTEST, LONGEST)
	var turning := length != before
	if turning != _winch.playing:
		_winch.playing = turning


func _hang() -> void:
	var to_hook := craft.global_position - global_position
	var distance := to_hook.length()
	if distance > length:
		var along := to_hook / distance
		var needed := craft.velocity.dot(along) + minf(distance - length, 2.0) * STIFFNESS
		velocity += along * maxf(needed - velocity.dot(along), 0.0)
	elif distance < FENDER or _is_load_in_the_way():
		# Roll out from under the skids.
		var aside := Vector3(0.01 - to_hook.x, 0.0, -to_hook.z).normalized()
		velocity += aside * maxf(3.0 - velocity.dot(aside), 0.0)


func _is_load_in_the_way() -> bool:
	return magnet.held != null and magnet.held.centre().distance_to(craft.global_position) < FENDER


## Returns whether it broke through something.
func _travel(delta: float) -> bool:
	var motion := velocity * delta
	for attempt in 3:
		var hit := _advance(motion)
		if hit.is_empty():
			break
		var normal: Vector3 = hit.normal
		# A ball that is only being dragged against a wall has no real speed to hit it with.
		var speed := minf(-velocity.dot(normal), _true_speed)
		if normal.y > 0.7 and magnet.spares(hit.target):
			speed = 0.0
		if _smash(hit.target, speed):
			velocity *= FOLLOW_THROUGH
			return true
		var into := maxf(-velocity.dot(normal), 0.0)
		velocity += normal * (into + (speed * BOUNCE if speed > 2.0 else 0.0))
		if normal.y > 0.7:
			velocity *= 1.0 - GROUND_DRAG * delta
		motion = hit.remainder.slide(normal)
	return false


## Moves until the ball or its load meets something. Returns what was met, or nothing.
func _advance(motion: Vector3) -> Dictionary:
	var cargo := magnet.held
	var way: Sweep = null if cargo == null else cargo.sweep(motion)
	var clear := motion if way == null else motion * way.share
	var from := global_position
	var hit := move_and_collide(clear)
	if cargo != null:
		cargo.shift(global_position - from)
	if hit != null:
		var remainder := hit.get_remainder() + (motion - clear)
		return {"target": hit.get_collider(), "normal": hit.get_normal(), "remainder": remainder}
	if way != null and way.body != null:
		return {"target": way.body, "normal": way.normal, "remainder": motion - clear}
	return {}


func _smash(target: Object, speed: float) -> bool:
	if speed < 2.0:
		return false
	if speed > 4.0:
		Speaker.play("thud", -6.0)
		get_tree().call_group("camera", "jolt", speed * 0.03)
	return target.has_method("strike") and target.strike(speed)
