class_name Hands
extends RefCounted
## The co-pilot's hands: they turn "put the ball there" into stick, lever and winch.

## The cable that it likes to fly with.
const CABLE := 5.0
## Slower than this, the ball marks nothing, not even glass.
const GENTLE := 1.2
## How briskly errors are taken out: of the ball's place, of its speed, and of the cable's slant.
const PLACE_GAIN := 0.8
const SPEED_GAIN := 2.4
const SLANT_GAIN := 6.0
const HARDEST_PULL := 7.0
const BRAKING := 7.0
const WIRE_BERTH := 0.3

var controls := Controls.new()

var _craft: Helicopter
var _ball: Ball
var _survey: Survey


func _init(craft: Helicopter, survey: Survey) -> void:
	_craft = craft
	_ball = craft.ball
	_survey = survey


## The speed at which to close a distance, so as to stop at the end of it.
static func closing(distance: float, gain := 3.0, braking := BRAKING) -> float:
	var knee := braking / gain
	if absf(distance) * gain < knee:
		return distance * gain
	return signf(distance) * sqrt(2.0 * braking * absf(distance) - knee * knee)


func rest() -> void:
	controls.stick = Vector2.ZERO
	controls.lever = 0.0
	controls.winch = 0.0


## The best speed over the ground that can be made in a direction, in this wind.
func ground_speed(way: Vector3, top_speed: float, wind: Vector3) -> float:
	var along := wind.dot(way)
	var across := wind.length_squared() - along * along
	return maxf(along + sqrt(maxf(top_speed * top_speed - across, 0.0)), 1.0)


## Flies at a velocity over the ground, as nearly as can be done without touching a power line.
func fly(velocity: Vector3) -> void:
	var own := _craft.solid().box
	for wire in _survey.wires():
		var apart := wire.box.get_center() - own.get_center()
		var clear := apart.abs() - (wire.box.size + own.size) / 2.0
		var axis := clear.max_axis_index()
		var side := signf(apart[axis])
		velocity[axis] = side * minf(velocity[axis] * side, closing(clear[axis] - WIRE_BERTH, 8.0, 11.0))
	var air := velocity - _craft.site.wind.blowing()
	controls.stick = Vector2(air.x, air.z) / _craft.top_speed()
	controls.lever = velocity.y / Helicopter.CLIMB_SPEED


func pay_out(speed: float) -> void:
	controls.winch = speed / Ball.WINCH_SPEED


## The level velocity that brings the ball to hang still over a point. The ball goes where the cable
## slants, so the helicopter leads it to speed it up and trails it to slow it down.
func swing_to(point: Vector3, fastest := INF) -> Vector3:
	var at := _ball.global_position
	var moving := Survey.flat(_ball.velocity)
	var gap := Survey.flat(point - at)
	var way := gap.normalized()
	var pull := minf(HARDEST_PULL, 45.0 / _ball.length)
	var speed := minf(closing(gap.length(), PLACE_GAIN, pull * 0.65), fastest)
	speed = minf(speed, ground_speed(way, _craft.top_speed(), _craft.site.wind.blowing()) * 0.97)
	var force := ((way * speed - moving) * SPEED_GAIN).limit_length(pull) + moving * Ball.DRAG
	var lead := force * _ball.length / Vector2(force.length(), Ball.GRAVITY).length()
	var miss := lead - Survey.flat(_craft.global_position - at)
	return moving + miss.normalized() * minf(miss.length() * SLANT_GAIN, sqrt(14.0 * miss.length()))


## Works the winch to hang the ball at a height, with the helicopter no lower than its floor.
## Returns the climb to go with it.
func hoist(height: float, craft_floor: float, fastest_up: float, fastest_down: float) -> float:
	var altitude := _craft.global_position.y
	var length := _ball.length
	var slack := length - _ball.global_position.distance_to(_craft.global_position)
	# A taut cable jerks the ball up as fast as the helicopter climbs, whatever the winch is doing.
	var most_climb := sqrt(fastest_up * fastest_up + 12.0 * maxf(slack - 0.1, 0.0))
	var rate := clampf(closing(height - (altitude - length)), -fastest_down, most_climb)
	var wanted := clampf(craft_floor - height, CABLE, Ball.LONGEST)
	var pay := (wanted - length) * 3.0
	# Reeling in while coming down lets the ball sag, so that waits.
	pay = clampf(pay, clampf(-maxf(rate, 0.0) - (1.5 if absf(rate) < 0.1 else 0.0), -Ball.WINCH_SPEED, 0.0), Ball.WINCH_SPEED)
	var least_climb := closing(minf(craft_floor, height + Ball.LONGEST) - altitude)
	var climb := minf(maxf(rate + pay, least_climb), most_climb)
	climb = minf(climb, rate + minf(Ball.WINCH_SPEED, (Ball.LONGEST - length) * 6.0))
	climb = clampf(climb, -Helicopter.CLIMB_SPEED, minf(Helicopter.CLIMB_SPEED, closing(Helicopter.CEILING - altitude)))
	pay = climb - rate
	pay_out(pay if absf(pay) > 0.2 else 0.0)
	return climb if absf(pay) > 0.2 else rate
