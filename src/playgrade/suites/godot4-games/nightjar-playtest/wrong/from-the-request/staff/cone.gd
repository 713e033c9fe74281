class_name Cone
extends Node2D
## A watcher's field of view. The stronger inner part is as far as it sees in shadow.

## The widest angle between two rays, and how far to each side of a corner one is cast.
const ARC_STEP := 0.07
const GRAZE := 0.0004
const CALM := Color(0.45, 0.95, 0.8)
const SURE := Color(1.0, 0.25, 0.2)

var _pose := []
var _outer := PackedVector2Array()
var _inner := PackedVector2Array()


func _draw() -> void:
	_draw_fan(_outer, 0.17)
	_draw_fan(_inner, 0.2)


func aim(watcher: Watcher) -> void:
	modulate = CALM.lerp(SURE, watcher.suspicion)
	var eye := watcher.position
	var plan := watcher.heist.plan
	var pose := [
		eye, watcher.facing, watcher.sight, watcher.dark_sight, watcher.field_degrees, plan.revision
	]
	if pose == _pose:
		return
	_pose = pose
	_outer.clear()
	_inner.clear()
	if watcher.sight > 0.0:
		for bearing in _bearings(watcher):
			var ray := Vector2.from_angle(watcher.facing + bearing)
			var tip := plan.trace(eye, eye + ray * watcher.sight) - eye
			_outer.append(tip)
			_inner.append(tip.limit_length(watcher.dark_sight))
	queue_redraw()


## Every angle from straight ahead at which the rim may bend or jump, in order.
func _bearings(watcher: Watcher) -> PackedFloat64Array:
	var eye := watcher.position
	var plan := watcher.heist.plan
	var corners := plan.tall_corners.duplicate()
	var faces := plan.tall_faces.duplicate()
	for door: Rect2 in plan.shut_doors.values():
		var ring := [
			door.position, Vector2(door.end.x, door.position.y),
			door.end, Vector2(door.position.x, door.end.y),
		]
		for i in 4:
			corners.append(ring[i])
			faces.append_array([ring[i - 1], ring[i]])
	var marks := PackedVector2Array()
	for corner in corners:
		if eye.distance_to(corner) <= watcher.sight + 1.0:
			marks.append(corner)
	for i in range(0, faces.size(), 2):
		var gap := eye.distance_to(faces[i])
		if absf(gap - watcher.sight) <= FloorPlan.TILE:
			marks.append_array(_crossings(faces[i], faces[i + 1], eye, watcher.sight))
		if absf(gap - watcher.dark_sight) <= FloorPlan.TILE:
			marks.append_array(_crossings(faces[i], faces[i + 1], eye, watcher.dark_sight))
	var half := deg_to_rad(watcher.field_degrees) / 2.0
	var steps := maxi(ceili(half * 2.0 / ARC_STEP), 1)
	var bearings := PackedFloat64Array()
	for i in steps + 1:
		bearings.append(lerpf(-half, half, float(i) / steps))
	for mark in marks:
		var bearing := angle_difference(watcher.facing, (mark - eye).angle())
		if absf(bearing) < half + GRAZE:
			bearings.append(maxf(bearing - GRAZE, -half))
			bearings.append(minf(bearing + GRAZE, half))
	bearings.sort()
	return bearings


## Where a face passes into or out of range.
func _crossings(from: Vector2, to: Vector2, eye: Vector2, radius: float) -> PackedVector2Array:
	var points := PackedVector2Array()
	var along := from.direction_to(to)
	var foot := (eye - from).dot(along)
	var square := radius * radius - eye.distance_squared_to(from + along * foot)
	if square >= 0.0:
		for length: float in [foot - sqrt(square), foot + sqrt(square)]:
			if length >= 0.0 and length <= from.distance_to(to):
				points.append(from + along * length)
	return points


func _draw_fan(rim: PackedVector2Array, alpha: float) -> void:
	if rim.is_empty():
		return
	var points := rim.duplicate()
	points.append(Vector2.ZERO)
	var triangles := PackedInt32Array()
	for i in rim.size() - 1:
		triangles.append_array([rim.size(), i, i + 1])
	var tint := PackedColorArray([Color(1, 1, 1, alpha)])
	RenderingServer.canvas_item_add_triangle_array(get_canvas_item(), triangles, points, tint)
