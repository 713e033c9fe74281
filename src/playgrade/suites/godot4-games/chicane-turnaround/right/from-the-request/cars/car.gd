class_name Car
extends Node3D
## Arcade handling. There is no physics engine here: the race ticks each car against the track.

signal bumped(force: float)
signal boosted
signal landed
signal rescued
signal placed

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

var _is_falling := false

@onready var driver: Driver = $Driver
@onready var body: CarBody = $Body
@onready var voice: CarVoice = $Voice


func tick(delta: float) -> void:
	boost_left = maxf(boost_left - delta, 0.0)
	ghost_left = maxf(ghost_left - delta, 0.0)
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
	_move_to(track.course.locate(point))
	ground = Ground.new()
	ground.height = point.y
	driver.reset()
	placed.emit()


func rescue() -> void:
	var safe := track.rescue_distance(distance)
	place(track.course.point_at(safe), track.course.heading_at(safe))
	ghost_left = GHOST_TIME
	rescued.emit()


func boost(seconds: float) -> void:
	if boost_left < seconds - 0.3:
		boosted.emit()
	boost_left = maxf(boost_left, seconds)


func forward() -> Vector3:
	return -basis.z


func is_going_wrong_way() -> bool:
	return speed > 3.0 and forward().dot(track.course.direction_at(distance)) < -0.3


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
		landed.emit()
	position.y = ground.height
	velocity.y = ground.slope.y * (velocity.x * ground.slope.x + velocity.z * ground.slope.z)
	if ground.is_boosting:
		boost(PAD_BOOST)


func _move_to(spot: Vector2) -> void:
	timing.covered += track.course.gap(distance, spot.x)
	distance = spot.x
	side = spot.y
