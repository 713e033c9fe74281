class_name Slick
extends MeshInstance3D
## A pool of oil. Its mesh is made where it falls, so that it lies on any slope or ramp.

const STATE: Array[StringName] = [&"position", &"distance", &"side", &"_age"]
const RADIUS := 2.5
const BEHIND := 4.0
const LIFETIME := 15.0
const GRACE := 1.0
## Clear of the paint, the ice and the boost pads.
const LIFT := 0.13
const SPOKES := 24
## Each ring's share of the radius, from the middle out.
const RINGS: Array[float] = [0.0, 0.36, 0.46, 0.64, 0.72, 0.93, 1.0]
const OIL := Color(0.02, 0.02, 0.045)
const RIM := Color(0.2, 0.1, 0.36)
const VIOLET := Color(0.42, 0.24, 0.7)
const TEAL := Color(0.1, 0.48, 0.54)

var dropper: Car
var distance := 0.0
var side := 0.0
var is_spent := false

var _track: Track
var _age := 0.0


## Oil that is dropped where there is no road is lost.
func drop(by: Car) -> void:
	dropper = by
	_track = by.track
	position = by.position - by.forward() * BEHIND
	var spot := _spot_of(position, by.distance)
	distance = spot.x
	var widest := Course.BARRIER - Car.RADIUS
	side = clampf(spot.y, -widest, widest)
	position = _track.course.point_at(distance, side)
	var ground := _track.surface_at(position, distance)
	position.y = ground.height
	is_spent = ground.is_missing
	if not is_spent:
		_spread()


func restore(by: Car, values: Array) -> void:
	dropper = by
	_track = by.track
	Moment.restore(self, values)
	_spread()


func tick(field: Array[Car], delta: float) -> void:
	_age += delta
	is_spent = is_spent or _age >= LIFETIME
	if is_spent:
		return
	var victim: Car = null
	var least := RADIUS
	for car in field:
		if car.is_airborne or not car.can_be_hit() or (car == dropper and _age <= GRACE):
			continue
		var away := position.distance_to(car.position)
		if away <= least:
			least = away
			victim = car
	if victim:
		victim.hit(dropper)
		is_spent = true


func _spread() -> void:
	var spokes: Array[PackedVector3Array] = []
	for spoke in SPOKES:
		var angle := TAU * spoke / SPOKES
		var edge := Vector3(cos(angle), 0.0, sin(angle)) * (RADIUS + 0.07 * cos(angle * 6.0))
		while edge.length() > 0.1 and not _has_road(edge):
			edge = edge.move_toward(Vector3.ZERO, 0.1)
		var points := PackedVector3Array()
		for share in RINGS:
			points.append(_laid(edge * share))
		spokes.append(points)
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	for spoke in SPOKES:
		var one := spokes[spoke]
		var next := spokes[(spoke + 1) % SPOKES]
		for ring in RINGS.size() - 1:
			surface.set_color(_colour_of(ring, spoke))
			for corner: Vector3 in [one[ring], one[ring + 1], next[ring + 1]]:
				surface.add_vertex(corner)
			for corner: Vector3 in [one[ring], next[ring + 1], next[ring]]:
				surface.add_vertex(corner)
	mesh = surface.commit()


func _colour_of(ring: int, spoke: int) -> Color:
	if ring == RINGS.size() - 2:
		return RIM
	if ring == 1 and spoke % 12 < 4:
		return TEAL
	if ring == 3 and (spoke + 6) % 12 < 4:
		return VIOLET
	return OIL


func _has_road(offset: Vector3) -> bool:
	var spot := _spot_of(position + offset, distance)
	var ground := _track.surface_at(position + offset, spot.x)
	return absf(spot.y) <= Course.BARRIER and not ground.is_missing


func _laid(offset: Vector3) -> Vector3:
	var ground := _track.surface_at(position + offset, _spot_of(position + offset, distance).x)
	return Vector3(offset.x, ground.height - position.y + LIFT, offset.z)


## One step of Course.follow() is rough over several metres of bend, so this takes a few.
func _spot_of(point: Vector3, hint: float) -> Vector2:
	var spot := Vector2(hint, 0.0)
	for step in 3:
		spot = _track.course.follow(point, spot.x)
	return spot
