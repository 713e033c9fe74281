class_name Survey
extends RefCounted
## The site as the co-pilot sees it at one moment: boxes to keep out of, and ways between them.

const CRAFT := AABB(Vector3(-1.5, 0, -1.5), Vector3(3, 2.6, 3))
const BALL := AABB(Vector3.ONE * -Ball.RADIUS, Vector3.ONE * 2.0 * Ball.RADIUS)
## From the ball's centre down to the base of a load that hangs from it.
const LOAD_DEPTH := 3.15
## Clearances, from the middle of each.
const CRAFT_ROOM := 2.2
const BALL_ROOM := 1.5
const MARGIN := 0.4
## How far a lying ball is lifted to be moved.
const LIFT := 0.3

var _job: Job
var _solids: Array[AABB] = []
## The solids and the wires, which only the helicopter minds.
var _hazards: Array[AABB] = []


func _init(job: Job) -> void:
	_job = job
	for shape: CollisionShape3D in job.site.find_children("*", "CollisionShape3D", true, false):
		var holder: CollisionObject3D = shape.get_parent()
		var box := Sweep.bounds_of(shape)
		if holder.is_in_group("power_lines"):
			_hazards.append(box)
		elif holder.collision_layer != 0 and box.end.y > 0.1:
			_solids.append(box)
	_hazards.append_array(_solids)


## Waypoints that bring the helicopter over a lying ball without disturbing it.
func way_over_ball() -> Array[Vector3]:
	var ball := _job.ball.position
	var start := _job.craft.position + Vector3.UP * (0.2 if _job.craft.landed else 0.0)
	for aside in _around(start, 8):
		if aside != start and aside.distance_to(ball) < Ball.FENDER + MARGIN:
			continue
		if not _is_clear(start, aside, CRAFT, _hazards):
			continue
		for cable: float in [13.0, 11.0, 9.0, 7.0, 5.0, 4.5]:
			var top := Vector3(aside.x, minf(ball.y + cable, Helicopter.CEILING), aside.z)
			var over := Vector3(ball.x, top.y, ball.z)
			if top.distance_to(ball) > Ball.LONGEST or aside.distance_to(ball) > Ball.LONGEST:
				continue
			if _is_shaft(aside, top) and _is_clear(top, over, CRAFT, _hazards):
				return [start, aside, top, over]
	return []


## Whether the helicopter and its ball can go straight up from where they are.
func has_open_sky() -> bool:
	var craft_room := _room(_job.craft.position, _hazards)
	return craft_room >= CRAFT_ROOM and _room(_job.ball.position, _solids) >= BALL_ROOM


## The nearest place to which the ball can go on the level, with open sky for it and the helicopter.
func way_out(from: Vector3) -> Vector3:
	var body := BALL
	if _job.ball.magnet.held != null:
		body = body.expand(Vector3.DOWN * LOAD_DEPTH)
	var cable := Vector3.UP * (_job.craft.position.y - from.y)
	for place in _around(from, 12):
		if _room(place + Vector3.UP * body.position.y, _solids) < BALL_ROOM:
			continue
		if _room(place + cable, _hazards) < CRAFT_ROOM or not _is_inside(place):
			continue
		if (
			_is_clear(from, place, body, _solids, 0.0)
			and _is_clear(from + cable, place + cable, CRAFT, _hazards)
		):
			return place
	return from


## Where to lower the ball to pick that machine up, or INF if there is no such place.
func perch(machine: Machine) -> Vector3:
	var best := Vector3.INF
	var most := Ball.RADIUS + 0.1
	for height: float in [2.45, 0.4]:
		for place in _around(machine.centre() + Vector3.UP * height, 2.75, 0.25):
			if not _is_inside(place) or _job.ball.magnet.nearest_to(place, 0.1) != machine:
				continue
			var room := _room(place + Vector3.DOWN * Ball.RADIUS, _solids)
			if room >= BALL_ROOM:
				return place
			if room > most:
				most = room
				best = place
	return best


## The nearest open ground to that place, from `least` to `most` metres away.
func open_ground(near: Vector3, room: float, most: float, least := 0.0) -> Vector3:
	for place in _around(near, most, 0.5):
		if place.distance_to(near) >= least and _room(place, _solids) >= room:
			return place
	return near + Vector3.RIGHT * least


## Places on the level about that one, nearest first.
func _around(middle: Vector3, radius: float, step := 1.0) -> Array[Vector3]:
	var places: Array[Vector3] = [middle]
	for ring in range(1, int(radius / step) + 1):
		for spoke in 16:
			places.append(middle + Vector3.BACK.rotated(Vector3.UP, spoke * TAU / 16) * ring * step)
	return places


func _is_inside(place: Vector3) -> bool:
	return absf(place.x) <= _job.site.reach.x and absf(place.z) <= _job.site.reach.y


## How far it is sideways from that place, and the sky above it, to the nearest box.
func _room(place: Vector3, boxes: Array[AABB]) -> float:
	var least := INF
	for box in boxes:
		if box.end.y > place.y + 0.05:
			var gap := (box.position - place).max(place - box.end)
			least = minf(least, maxf(gap.x, gap.z))
	return least


## Whether the helicopter can go straight up or down between those places, with room at the sides.
func _is_shaft(from: Vector3, to: Vector3) -> bool:
	var shaft := AABB(from + CRAFT.position, CRAFT.size).merge(AABB(to + CRAFT.position, CRAFT.size))
	shaft = shaft.grow(MARGIN)
	shaft.position.y += MARGIN
	return not _hazards.any(func(box: AABB) -> bool: return box.intersects(shaft))


func _is_clear(
	from: Vector3, to: Vector3, body: AABB, boxes: Array[AABB], margin := MARGIN
) -> bool:
	for box in boxes:
		var barred := AABB(box.position - body.end, box.size + body.size).grow(margin)
		if barred.has_point(from):
			barred = barred.grow(-margin - 0.05)
		if not barred.has_point(from) and barred.intersects_segment(from, to) != null:
			return false
	return true
