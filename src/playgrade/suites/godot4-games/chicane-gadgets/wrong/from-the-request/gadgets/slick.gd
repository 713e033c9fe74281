class_name Slick
extends MeshInstance3D
## A pool of oil. Its mesh is made to fit the road where it lies, be that slope, ramp or brink.

const RADIUS := 2.5
const BEHIND := 4.0
const LIFETIME := 15.0
const SPARE_TIME := 1.0
## Clear of the paint, the ice and the boost pads.
const LIFT := 0.13
const SPOKES := 20
const OIL := Color(0.02, 0.018, 0.04)
const SHEEN := Color(0.24, 0.13, 0.42)
const GLINT := Color(0.1, 0.3, 0.4)
const RINGS: Array[float] = [0.0, 0.3, 0.42, 0.66, 0.76, 1.0]
const KEPT: Array[StringName] = [&"distance", &"side", &"age"]

var track: Track
var user: Car
var distance := 0.0
var side := 0.0
var age := 0.0


## The distance and side at which that car's oil would land.
static func spot_behind(car: Car) -> Vector2:
	var spot := car.track.course.settle(car.position - car.forward() * BEHIND, car.distance)
	var widest := Course.BARRIER - Car.RADIUS
	return Vector2(spot.x, clampf(spot.y, -widest, widest))


func _ready() -> void:
	position = track.course.point_at(distance, side)
	position.y = _on_road(position).y
	var rings: Array[PackedVector3Array] = []
	for share in RINGS:
		var ring := PackedVector3Array()
		for spoke in SPOKES:
			var angle := TAU * spoke / SPOKES
			var reach := RADIUS * share * (1.0 + 0.03 * sin(angle * 5.0 + distance))
			var point := _on_road(position + Vector3(cos(angle), 0.0, sin(angle)) * reach)
			ring.append(point - position + Vector3.UP * LIFT)
		rings.append(ring)
	var tool := SurfaceTool.new()
	tool.begin(Mesh.PRIMITIVE_TRIANGLES)
	for band in RINGS.size() - 1:
		for spoke in SPOKES:
			var next := (spoke + 1) % SPOKES
			var inner := rings[band]
			var outer := rings[band + 1]
			tool.set_color(_colour(band, spoke))
			for point: Vector3 in [inner[spoke], outer[spoke], outer[next], inner[spoke], outer[next], inner[next]]:
				tool.add_vertex(point)
	mesh = tool.commit()


func catches(car: Car) -> bool:
	if car.is_airborne or (car == user and age < SPARE_TIME):
		return false
	var away := Vector2(car.position.x - position.x, car.position.z - position.z)
	# The two levels of a bridge are far apart along the road.
	return away.length() <= RADIUS and absf(track.course.gap(distance, car.distance)) < RADIUS * 4.0


func capture() -> Array:
	return Snapshot.take(self, KEPT)


func restore(state: Array) -> void:
	Snapshot.put(self, KEPT, state)


## The nearest point of the road's surface.
func _on_road(point: Vector3) -> Vector3:
	var course := track.course
	var spot := course.settle(point, distance)
	if track.chasm:
		spot.x = track.chasm.nearest_road(course, spot.x)
	var found := course.point_at(spot.x, clampf(spot.y, -Course.BARRIER, Course.BARRIER))
	found.y = track.ground_at(found, spot.x).height
	return found


func _colour(band: int, spoke: int) -> Color:
	if band == 3 and spoke % 10 < 4:
		return SHEEN
	return GLINT if band == 1 and spoke % 10 > 5 else OIL
