class_name Flight
extends RefCounted
## An arc through the air, from the ground to the ground.

const GRAVITY := 9.81

var origin: float
var reach: float
var peak: float
var duration: float
var _elapsed := 0.0


func _init(from := 0.0, length := 0.0, height := 0.0, seconds := 0.0) -> void:
	origin = from
	reach = length
	peak = height
	duration = maxf(seconds, 0.1)


static func launched(from: float, speed: float, degrees: float) -> Flight:
	var velocity := Vector2.from_angle(deg_to_rad(degrees)) * speed
	var seconds := 2.0 * velocity.y / GRAVITY
	return Flight.new(from, velocity.x * seconds, velocity.y * seconds / 4.0, seconds)


func to_data() -> Array:
	return [origin, reach, peak, duration, _elapsed]


## Becomes the flight that was saved, and gives itself back.
func restored(data: Array) -> Flight:
	origin = data[0]
	reach = data[1]
	peak = data[2]
	duration = data[3]
	_elapsed = data[4]
	return self


func advance(delta: float) -> void:
	_elapsed = minf(_elapsed + delta, duration)


func progress() -> float:
	return _elapsed / duration


func along() -> float:
	return origin + reach * progress()


func height() -> float:
	return 4.0 * peak * progress() * (1.0 - progress())


## The rise for each metre forward.
func slope() -> float:
	return 4.0 * peak * (1.0 - 2.0 * progress()) / maxf(reach, 0.01)


func has_landed() -> bool:
	return _elapsed >= duration
