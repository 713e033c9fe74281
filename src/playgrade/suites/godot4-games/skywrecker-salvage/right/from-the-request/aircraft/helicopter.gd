class_name Helicopter
extends CharacterBody3D
## Flight, fuel and hull. The origin is between the skids, where the cable hangs from.

const TOP_SPEED := 14.0
const THRUST := 14.0
const CLIMB_SPEED := 6.0
const LIFT := 18.0
const CEILING := 32.0
const SINK_SPEED := 11.0
const FULL := 100.0
const BURN := 1.0
const LOW_FUEL := 20.0
const SAFE_BUMP := 7.0
const DAMAGE_PER_SPEED := 2.0
const GRACE := 1.0
## How far past its length the cable stretches before a snagged ball holds the aircraft back.
const GIVE := 2.5

@export var ball: Ball
@export var co_pilot: CoPilot

var fuel := FULL
var hull := FULL
var landed := true
var piloted := true
var site: Site

var _grace := 0.0

@onready var _outline := Solid.of($Shape).moved(-global_position)


func _physics_process(delta: float) -> void:
	_grace = maxf(_grace - delta, 0.0)
	_fly(delta)
	_strain()
	var before := velocity
	move_and_slide()
	_feel_bumps(before)
	_keep_inside()
	landed = is_on_floor()
	if piloted and not landed:
		fuel = maxf(fuel - burn() * delta, 0.0)
	if landed and fuel <= 0.0 and not site.pad.holds(self):
		get_tree().call_group("foreman", "on_stranded")


func has_power() -> bool:
	return fuel > 0.0 and hull > 0.0


func top_speed() -> float:
	return ball.magnet.cargo.top_speed if ball.magnet.cargo else TOP_SPEED


## The fuel that is burnt in a second of flight.
func burn() -> float:
	return BURN * (ball.magnet.cargo.thirst if ball.magnet.cargo else 1.0)


## The controls, as whoever has them is holding them.
func controls() -> Controls:
	return co_pilot.controls if co_pilot and co_pilot.flying else Controls.of_pilot()


func solid() -> Solid:
	return _outline.moved(global_position)


func is_low_on_fuel() -> bool:
	return fuel < LOW_FUEL


func hurt(amount: float) -> void:
	if _grace > 0.0 or not piloted:
		return
	_grace = GRACE
	hull = maxf(hull - amount, 0.0)
	Speaker.play("scrape")
	get_tree().call_group("camera", "jolt", 0.6)
	get_tree().call_group("foreman", "on_hurt")


func service(more_fuel: float, more_hull: float) -> void:
	fuel = minf(fuel + more_fuel, FULL)
	hull = minf(hull + more_hull, FULL)


func save() -> Dictionary:
	return SavedJob.pick(self, ["position", "velocity", "fuel", "hull", "landed", "_grace"])


func restore(saved: Dictionary) -> void:
	SavedJob.put(self, saved)
	if landed:
		# The body keeps its own note of being on the floor.
		apply_floor_snap()
		position = saved.position


func _fly(delta: float) -> void:
	var stick := Vector2.ZERO
	var lever := 0.0
	if piloted and has_power():
		var held := controls()
		stick = held.stick
		lever = held.lever
	var wanted := Vector3.ZERO
	if not landed:
		wanted = Vector3(stick.x, 0.0, stick.y) * top_speed() + site.wind.blowing()
	var level := Vector3(velocity.x, 0.0, velocity.z)
	level = level.move_toward(wanted, THRUST * delta * (3.0 if landed else 1.0))
	var rise := lever * CLIMB_SPEED if has_power() else -SINK_SPEED
	if landed and rise == 0.0:
		rise = -1.0  # rest on the skids
	velocity = Vector3(level.x, move_toward(velocity.y, rise, LIFT * delta), level.z)


func _strain() -> void:
	var away := global_position - ball.global_position
	if away.length() > ball.length + GIVE:
		away = away.normalized()
		velocity -= away * maxf(velocity.dot(away), 0.0)


func _feel_bumps(before: Vector3) -> void:
	for index in get_slide_collision_count():
		var normal := get_slide_collision(index).get_normal()
		var speed := -before.dot(normal)
		if speed > SAFE_BUMP and normal.y < 0.7:
			hurt(speed * DAMAGE_PER_SPEED)
			velocity = normal * speed * 0.4


func _keep_inside() -> void:
	var corner := Vector3(site.reach.x, CEILING, site.reach.y)
	var inside := position.clamp(-corner, corner)
	for axis in 3:
		if inside[axis] != position[axis]:
			velocity[axis] = 0.0
	position = inside
