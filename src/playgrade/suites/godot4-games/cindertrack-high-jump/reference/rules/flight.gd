class_name Flight
extends RefCounted
## An arc through the air, from the ground to the ground.

const GRAVITY := 9.81

var origin: float
var reach: float
var peak: float
var duration: float
var _elapsed := 0.0


func _init(from: float, length: float, height: float, seconds: float) -> void:
	origin = from
	reach = length
	peak = height
	duration = maxf(seconds, 0.1)


static func launched(from: float, speed: float, degrees: float) -> Flight:
	var velocity := Vector2.from_angle(deg_to_rad(degrees)) * speed
	var seconds := 2.0 * velocity.y / GRAVITY
	return Flight.new(from, velocity.x * seconds, velocity.y * seconds / 4.0, seconds)


static func from_numbers(numbers: PackedFloat64Array) -> Flight:
	var flight := Flight.new(numbers[0], numbers[1], numbers[2], 0.0)
	flight.duration = numbers[3]
	flight.advance(numbers[4])
	return flight


func to_numbers() -> PackedFloat64Array:
	return [origin, reach, peak, duration, _elapsed]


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
