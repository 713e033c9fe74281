class_name Rocket
extends Node3D
## Flies by distance and side, not through the air, so it keeps to the road and to its own level.

const SPEED := 60.0
const RANGE := 100.0
const REACH := 1.2
const ALTITUDE := 1.4
const SINK_SPEED := 12.0
## Over this last stretch it climbs or dives to the height of its car.
const SWOOP := 14.0
const KEPT: Array[StringName] = [&"transform", &"distance", &"side", &"_flown"]

var track: Track
var user: Car
## Null if there was no car to pick.
var target: Car
var distance := 0.0
var side := 0.0

var _flown := 0.0


func launch() -> void:
	distance = user.distance
	side = user.side
	position = user.position + Vector3.UP * ALTITUDE
	rotation.y = track.course.heading_at(distance)


func tick(delta: float) -> void:
	var way := _way() if target else Vector2(RANGE, 0.0)
	var step := way.limit_length(SPEED * delta)
	distance = fposmod(distance + step.x, track.course.length)
	side += step.y
	_flown += SPEED * delta
	var point := track.course.point_at(distance, side)
	var ground := track.ground_at(point, distance)
	point.y = maxf(ground.height + ALTITUDE, position.y - SINK_SPEED * delta)
	if way.length() < SWOOP and not is_zero_approx(way.length()):
		point.y = lerpf(position.y, target.position.y + 0.8, step.length() / way.length())
		if not ground.is_missing:
			point.y = maxf(point.y, ground.height + 0.6)
	if step.length() > 0.1:
		basis = Basis.looking_at(point - position)
	position = point
	_flicker()


func has_arrived() -> bool:
	return _way().length() <= REACH if target else _flown >= RANGE


func set_frozen(is_frozen: bool) -> void:
	$Trail.speed_scale = 0.0 if is_frozen else 1.0


func capture() -> Array:
	return Snapshot.take(self, KEPT)


func restore(state: Array) -> void:
	Snapshot.put(self, KEPT, state)
	_flicker()


## Along the road and across it, to the target. A rescue can put that behind.
func _way() -> Vector2:
	return Vector2(track.course.gap(distance, target.distance), target.side - side)


func _flicker() -> void:
	$Jet.scale.z = 1.0 + 0.3 * sin(_flown * 1.3)
