class_name Car
extends Node3D
## Arcade handling. There is no physics engine here: the race ticks each car against the track.

signal bumped(force: float)
signal boosted
signal landed
signal rescued
signal placed
signal took_gadget
signal used_gadget(kind: Gadget.Kind)
signal spun
signal shield_broke

const GRAVITY := 22.0
const BRAKING := 30.0
const COASTING := 4.0
const REVERSE_SPEED := 9.0
const ROUGH_SPEED := 16.0
const GRIP := 11.0
const DRIFT_GRIP := 4.0
const DRIFT_SPEED := 14.0
const DRIFT_TO_BOOST := 0.7
const BOOST_GAIN := 1.3
const PAD_BOOST := 1.1
const DRIFT_BOOST := 0.8
const RADIUS := 1.2
const FALL_DEPTH := 6.0
const GHOST_TIME := 2.0
const SPIN_TIME := 1.0
const SAFE_TIME := 2.0
const SHIELD_TIME := 6.0
## The share of its speed that a hit leaves a car with.
const SPEED_AFTER_HIT := 0.3
const KEPT: Array[StringName] = [
	&"position", &"rotation", &"velocity", &"speed", &"distance", &"side", &"is_airborne",
	&"is_drifting", &"drift_time", &"boost_left", &"ghost_left", &"gadget", &"held_for",
	&"shield_left", &"spin_left", &"safe_left", &"_is_falling", &"_slows_on_landing",
]

@export var driver_name := ""
@export var paint := Color.WHITE
@export var spec: CarSpec

var track: Track
var timing := Timing.new()
var controls := Controls.new()

var velocity := Vector3.ZERO
## Along the nose; negative in reverse.
var speed := 0.0
var distance := 0.0
var side := 0.0
var ground := Ground.new()
var is_airborne := false
var is_drifting := false
var drift_time := 0.0
var boost_left := 0.0
## After a rescue the car blinks, and other cars pass through it.
var ghost_left := 0.0
var gadget := Gadget.Kind.NONE
var held_for := 0.0
var shield_left := 0.0
var spin_left := 0.0
## The car cannot be hit during a spin, nor for a while afterwards.
var safe_left := 0.0

var _is_falling := false
var _slows_on_landing := false

@onready var driver: Driver = $Driver
@onready var body: CarBody = $Body
@onready var voice: CarVoice = $Voice


## What is left of a timer after a tick. Rounding errors do not buy it another.
static func run_down(seconds: float, delta: float) -> float:
	return seconds - delta if seconds > delta + 0.0001 else 0.0


func tick(delta: float) -> void:
	boost_left = maxf(boost_left - delta, 0.0)
	ghost_left = maxf(ghost_left - delta, 0.0)
	shield_left = run_down(shield_left, delta)
	spin_left = run_down(spin_left, delta)
	safe_left = run_down(safe_left, delta)
	if gadget != Gadget.Kind.NONE:
		held_for += delta
	if not is_airborne:
		_drift(delta)
		_drive(delta)
	position += velocity * delta
	_keep_on_course()
	_meet_ground(delta)


## Sets the car down anywhere on the road, rolling at that speed.
func place(point: Vector3, heading: float, rolling := 0.0) -> void:
	position = point
	rotation.y = heading
	speed = rolling
	velocity = forward() * rolling
	is_airborne = false
	is_drifting = false
	drift_time = 0.0
	boost_left = 0.0
	_is_falling = false
	_slows_on_landing = false
	_move_to(track.course.locate(point))
	ground = Ground.new()
	ground.height = point.y
	placed.emit()


func rescue() -> void:
	var safe := track.rescue_distance(distance)
	place(track.course.point_at(safe), track.course.heading_at(safe))
	ghost_left = GHOST_TIME
	rescued.emit()


func boost(seconds: float) -> void:
	if is_spinning():
		return
	if boost_left < seconds - 0.3:
		boosted.emit()
	boost_left = maxf(boost_left, seconds)


func forward() -> Vector3:
	return -basis.z


func is_going_wrong_way() -> bool:
	return speed > 3.0 and forward().dot(track.course.direction_at(distance)) < -0.3


func is_spinning() -> bool:
	return spin_left > 0.0


func can_take_crate() -> bool:
	return gadget == Gadget.Kind.NONE and not timing.has_finished


func take_gadget(kind: Gadget.Kind) -> void:
	gadget = kind
	held_for = 0.0
	took_gadget.emit()


## Gives up the gadget that the car holds, and returns its kind.
func spend_gadget() -> Gadget.Kind:
	var kind := gadget
	gadget = Gadget.Kind.NONE
	used_gadget.emit(kind)
	return kind


## Takes away what the car holds and wears.
func disarm() -> void:
	gadget = Gadget.Kind.NONE
	held_for = 0.0
	shield_left = 0.0


func can_be_hit() -> bool:
	return safe_left <= 0.0 and ghost_left <= 0.0 and not timing.has_finished


## Returns whether the hit spun the car.
func take_hit() -> bool:
	if not can_be_hit():
		return false
	if shield_left > 0.0:
		shield_left = 0.0
		shield_broke.emit()
		return false
	spin_left = SPIN_TIME
	safe_left = SPIN_TIME + SAFE_TIME
	boost_left = 0.0
	is_drifting = false
	drift_time = 0.0
	controls.let_go()
	if is_airborne:
		_slows_on_landing = true
	else:
		_lose_speed()
	spun.emit()
	return true


func capture() -> Array:
	return [
		Snapshot.take(self, KEPT),
		Snapshot.take(timing, Timing.KEPT),
		Snapshot.take(controls, Controls.KEPT),
		Snapshot.take(ground, Ground.KEPT),
		driver.capture(),
		body.capture(),
	]


func restore(state: Array) -> void:
	Snapshot.put(self, KEPT, state[0])
	Snapshot.put(timing, Timing.KEPT, state[1])
	Snapshot.put(controls, Controls.KEPT, state[2])
	Snapshot.put(ground, Ground.KEPT, state[3])
	driver.restore(state[4])
	body.restore(state[5])
	voice.hush()


func _lose_speed() -> void:
	_slows_on_landing = false
	velocity *= SPEED_AFTER_HIT
	speed *= SPEED_AFTER_HIT


func _drift(delta: float) -> void:
	var can_drift := controls.drift and speed > DRIFT_SPEED and not ground.is_rough
	if can_drift and (is_drifting or absf(controls.steer) > 0.3):
		is_drifting = true
		drift_time += delta * absf(controls.steer)
		return
	if drift_time >= DRIFT_TO_BOOST and not controls.drift:
		boost(DRIFT_BOOST)
	is_drifting = false
	drift_time = 0.0


func _drive(delta: float) -> void:
	var turn_rate := minf(absf(speed) / 5.0, spec.cornering / maxf(absf(speed), 1.0))
	rotation.y -= controls.steer * signf(speed) * turn_rate * (1.35 if is_drifting else 1.0) * delta
	var slide := velocity.dot(basis.x)
	var grip := (DRIFT_GRIP if is_drifting else GRIP) * ground.grip
	speed = _next_speed(velocity.dot(forward()), delta)
	slide *= exp(-grip * delta)
	velocity = forward() * speed + basis.x * slide + Vector3.UP * velocity.y


func _next_speed(now: float, delta: float) -> float:
	if boost_left > 0.0 and controls.brake <= 0.0:
		return move_toward(now, spec.top_speed * BOOST_GAIN, spec.acceleration * 2.5 * delta)
	var limit := ROUGH_SPEED if ground.is_rough else spec.top_speed
	if controls.brake > 0.0:
		return move_toward(now, -REVERSE_SPEED, BRAKING * controls.brake * delta)
	if now > limit:
		return move_toward(now, limit, BRAKING * 0.6 * delta)
	if controls.throttle > 0.0:
		var pull := spec.acceleration * (1.0 - 0.55 * maxf(now, 0.0) / spec.top_speed)
		return move_toward(now, limit, pull * controls.throttle * delta)
	return move_toward(now, 0.0, COASTING * delta)


func _keep_on_course() -> void:
	_move_to(track.course.follow(position, distance))
	var beyond := absf(side) - (Course.BARRIER - RADIUS)
	if beyond <= 0.0:
		return
	var outward := track.course.right_at(distance) * signf(side)
	position -= outward * beyond
	var force := velocity.dot(outward)
	if force > 0.0:
		velocity = (velocity - outward * force * 1.3) * (1.0 - minf(force * 0.02, 0.4))
		if not is_spinning():
			rotation.y = rotate_toward(rotation.y, atan2(-velocity.x, -velocity.z), force * 0.02)
		bumped.emit(force)


func _meet_ground(delta: float) -> void:
	ground = track.ground_under(self)
	var clearance := position.y - ground.height
	_is_falling = _is_falling or (ground.is_missing and clearance < -0.6)
	if _is_falling or ground.is_missing or clearance > (0.0 if is_airborne else 0.3):
		is_airborne = true
		velocity.y -= GRAVITY * delta
		if _is_falling:
			velocity *= Vector3(0.85, 1.0, 0.85)
		if clearance < -FALL_DEPTH:
			rescue()
		return
	if is_airborne:
		is_airborne = false
		if _slows_on_landing:
			_lose_speed()
		landed.emit()
	position.y = ground.height
	velocity.y = ground.slope.y * (velocity.x * ground.slope.x + velocity.z * ground.slope.z)
	if ground.is_boosting:
		boost(PAD_BOOST)


func _move_to(spot: Vector2) -> void:
	timing.covered += track.course.gap(distance, spot.x)
	distance = spot.x
	side = spot.y
