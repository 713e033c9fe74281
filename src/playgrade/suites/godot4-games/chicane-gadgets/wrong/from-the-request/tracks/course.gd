class_name Course
extends Resource
## The middle of the road, as a closed loop of evenly spaced points.
##
## A place on it is a distance (metres on from the start line) and a side (metres right of centre).

const HALF_WIDTH := 7.0
const KERB_EDGE := HALF_WIDTH + 0.4
const BARRIER := 10.5

@export var points := PackedVector3Array()
@export var length := 0.0
## The co-driver's calls, by the distance at which each is made.
@export var calls: Dictionary[float, String] = {}

var _bends := PackedFloat32Array()


func point_at(distance: float, side := 0.0) -> Vector3:
	var along := _to_index(distance)
	var index := int(along)
	var count := points.size()
	var point := points[index % count].lerp(points[(index + 1) % count], along - index)
	return point + right_at(distance) * side if side else point


func direction_at(distance: float) -> Vector3:
	return (point_at(distance + 1.0) - point_at(distance - 1.0)).normalized()


func right_at(distance: float) -> Vector3:
	return direction_at(distance).cross(Vector3.UP).normalized()


func heading_at(distance: float) -> float:
	var direction := direction_at(distance)
	return atan2(-direction.x, -direction.z)


## One over the radius of the road; positive where it turns right.
func bend_at(distance: float) -> float:
	var count := points.size()
	if _bends.is_empty():
		for index in count:
			var at := index * length / count
			_bends.append(angle_difference(heading_at(at + 1.0), heading_at(at - 1.0)) / 2.0)
	var along := _to_index(distance)
	return lerpf(_bends[int(along) % count], _bends[(int(along) + 1) % count], fmod(along, 1.0))


## The short way from one distance to another; negative if that is backwards.
func gap(from: float, to: float) -> float:
	return wrapf(to - from, -length / 2.0, length / 2.0)


## The distance and side of a point that was last known to be near `hint`.
func follow(point: Vector3, hint: float) -> Vector2:
	var direction := direction_at(hint)
	var flat := Vector3(direction.x, 0.0, direction.z).normalized()
	var offset := point - point_at(hint)
	return Vector2(fposmod(hint + offset.dot(flat), length), offset.dot(flat.cross(Vector3.UP)))


## As follow(), for a point that may be several metres from `hint`.
func settle(point: Vector3, hint: float) -> Vector2:
	var spot := follow(point, hint)
	for again in 3:
		spot = follow(point, spot.x)
	return spot


## The distance and side of any point. It searches the whole loop, so it is slow.
func locate(point: Vector3) -> Vector2:
	var nearest := 0
	var least := INF
	for index in points.size():
		var away := points[index].distance_squared_to(point)
		if away < least:
			least = away
			nearest = index
	return follow(point, nearest * length / points.size())


func _to_index(distance: float) -> float:
	return fposmod(distance, length) / length * points.size()
