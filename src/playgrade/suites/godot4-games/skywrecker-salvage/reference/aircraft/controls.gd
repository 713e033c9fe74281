class_name Controls
extends RefCounted
## Where the stick, the lever and the winch are held, and how the co-pilot works them.

const FLAT := Vector3(1, 0, 1)

var stick := Vector2.ZERO
var lever := 0.0
var winch := 0.0

var _craft: Helicopter


func _init(craft: Helicopter) -> void:
	_craft = craft


func read_pilot() -> void:
	stick = Input.get_vector("fly_west", "fly_east", "fly_north", "fly_south")
	lever = Input.get_axis("descend", "climb")
	winch = Input.get_axis("reel_in", "pay_out")


func is_idle() -> bool:
	return stick == Vector2.ZERO and lever == 0.0 and winch == 0.0


## Flies at that velocity over the ground, as nearly as the wind allows.
func fly(velocity: Vector3) -> void:
	var through_air := (velocity - _craft.site.wind.blowing()) / _craft.top_speed()
	stick = Vector2(through_air.x, through_air.z).limit_length()
	lever = clampf(velocity.y / Helicopter.CLIMB_SPEED, -1.0, 1.0)


func wind_to(length: float) -> void:
	length = clampf(length, Ball.SHORTEST, Ball.LONGEST)
	var gap := length - _craft.ball.length
	winch = clampf(gap * 0.75, -1.0, 1.0) if absf(gap) > 0.03 else 0.0


## Brings the hanging ball to rest at that place, by leading it when it should gather speed and
## trailing it when it should lose some.
func swing_to(place: Vector3, speed: float, push: float) -> void:
	var ball := _craft.ball
	var gap := (place - ball.position) * FLAT
	var pace := ball.velocity * FLAT
	var wanted := (gap * 1.1).limit_length(minf(speed, sqrt(push * gap.length())))
	var pull := ((wanted - pace) * 2.6).limit_length(push) + pace * Ball.DRAG
	var lead := (ball.position - _craft.position) * FLAT + pull * ball.length / Ball.GRAVITY
	var climb := (place.y - hang()) * 1.8 + winch * Ball.WINCH_SPEED
	fly(pace + lead * 4.5 + Vector3.UP * climb)


## The height of the ball, were it hanging straight down.
func hang() -> float:
	return _craft.position.y - _craft.ball.length
