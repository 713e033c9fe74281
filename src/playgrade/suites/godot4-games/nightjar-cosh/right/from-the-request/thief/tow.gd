class_name Tow
extends RefCounted
## Draws a body along the way that the thief went, so that it never cuts a corner.

## How far behind her he trails, and the furthest that he ever may.
const LENGTH := 18.0
const LONGEST := 26.0
## How wide of anything solid a short cut must pass.
const ROOM := 5.0

## Where she has been and he has not, oldest first.
var trail := PackedVector2Array()


## Starts a trail from him to her, which swings wide of any corner that is between them.
func hitch(body: Guard, to: Vector2) -> void:
	var plan := body.heist.plan
	trail = PackedVector2Array([to])
	if plan.has_room(body.position, to, ROOM):
		return
	var side := body.position.direction_to(to).orthogonal() * ROOM
	for shift: Vector2 in [side, -side, side * 2.0, -side * 2.0]:
		var bend := body.position.lerp(to, 0.5) + shift
		if plan.has_room(body.position, bend, ROOM / 2.0) and plan.has_room(to, bend, ROOM / 2.0):
			trail.insert(0, bend)
			return


## False if he cannot follow, as when a door has shut between them.
func pull(body: Guard, to: Vector2, delta: float) -> bool:
	var plan := body.heist.plan
	var moved := 0.0 if trail.is_empty() else trail[-1].distance_to(to)
	if trail.is_empty() or moved > 0.0:
		trail.append(to)
	while trail.size() > 1 and plan.has_room(body.position, trail[1], ROOM):
		trail.remove_at(0)
	var length := body.position.distance_to(trail[0])
	for i in range(1, trail.size()):
		length += trail[i - 1].distance_to(trail[i])
	var due := maxf(minf(length - LENGTH, moved * 1.5), length - LONGEST)
	if due > 0.0:
		body.facing = rotate_toward(body.facing, (to - body.position).angle(), 10.0 * delta)
	while due > 0.001 and not trail.is_empty():
		if not plan.is_clear(body.position, trail[0], FloorPlan.SOLID):
			if moved <= ROOM:
				return false
			# She has been set down somewhere else, and he goes with her.
			body.position = to
			trail.clear()
			break
		var gap := body.position.distance_to(trail[0])
		body.position = body.position.move_toward(trail[0], due)
		if gap <= due:
			trail.remove_at(0)
		due -= gap
	return true
