class_name Legs
extends RefCounted
## Carries one guard about. He says where to; the traffic says by which way, and when to wait.
## Whatever they say, no step is taken that would bring him too near a guard or anything solid.

const ELBOW := 12.02
## He does not double back twice in this many seconds.
const DITHER_SECONDS := 0.3
const SAVED: Array[String] = [
	"goal", "end", "aim", "route", "onward", "aside", "allowance", "speed", "linger", "ticket",
	"escape_left", "stalled", "is_there", "is_frozen", "is_gathering", "is_detour", "is_astray",
	"course", "since_reversal",
]

var guard: Guard
## Where he was sent, the nearest that he can get to it, and his own place there in a crowd.
var goal := Vector2.ZERO
var end := Vector2.ZERO
var aim := Vector2.ZERO
var route := PackedVector2Array()
## Where he will walk next, after lingering that many seconds.
var onward := PackedVector2Array()
var linger := 0.0
## A walk out of somebody's way, which comes before the route.
var aside := PackedVector2Array()
## How many points of the route he may walk before he waits; all of them if negative.
var allowance := -1
var speed := 0.0
## Among guards on equally pressing business, the lowest goes first.
var ticket := 0.0
## While this lasts he is getting out of a dead end, and everybody lets him.
var escape_left := 0.0
## For how long he has been getting nowhere.
var stalled := 0.0
var is_there := true
var is_frozen := false
## He is bound for a spot at which others may gather too.
var is_gathering := false
var is_detour := false
## He has stepped off his route, which must be found again.
var is_astray := false
var course := Vector2.ZERO
var since_reversal := DITHER_SECONDS


func _init(owner: Guard) -> void:
	guard = owner


func head_for(point: Vector2, is_shared := false) -> void:
	goal = point
	is_gathering = is_shared
	is_there = false
	onward = PackedVector2Array()
	allowance = -1
	_take(guard.heist.plan.way(guard.position, point))
	end = guard.position if route.is_empty() else route[-1]
	aim = end
	guard.heist.traffic.is_stale = true


func find_route() -> void:
	_take(guard.heist.plan.way(guard.position, aim))


func halt() -> void:
	is_there = true
	route = PackedVector2Array()
	stalled = 0.0


func forget() -> void:
	halt()
	aside = PackedVector2Array()
	escape_left = 0.0
	is_frozen = false
	course = Vector2.ZERO


func is_bound() -> bool:
	return not is_there and not is_frozen


func distance_left() -> float:
	var total := 0.0
	var from := guard.position
	for point in route:
		total += from.distance_to(point)
		from = point
	return total


## Walks for one frame. Returns the way to look while doing so, or zero.
func step(delta: float) -> Vector2:
	since_reversal += delta
	escape_left = maxf(escape_left - delta, 0.0)
	var before := guard.position
	var look := Vector2.ZERO
	if not aside.is_empty():
		is_astray = true
		look = aside[mini(1, aside.size() - 1)] - before
		aside = aside.slice(_follow(aside, aside.size(), true, delta))
		if aside.is_empty():
			escape_left = 0.0
	elif not is_bound():
		stalled = 0.0
		return look
	elif not is_astray:
		if route.is_empty():
			halt()
			return look
		if allowance != 0:
			look = route[mini(1 if is_detour else 0, route.size() - 1)] - before
			var passed := _follow(route, route.size() if allowance < 0 else allowance, is_detour, delta)
			route = route.slice(passed)
			allowance -= passed
	var is_moving := before.distance_to(guard.position) > speed * delta * 0.2
	stalled = 0.0 if is_moving else stalled + delta
	return look if look.length() > 0.5 else Vector2.ZERO


func capture() -> Dictionary:
	return Piece.read_fields(self, SAVED)


func restore(saved: Dictionary) -> void:
	Piece.write_fields(self, SAVED, saved)


func _take(way: PackedVector2Array) -> void:
	route = way
	is_detour = false
	is_astray = false


## Steps along the first `most` points, and returns how many are now behind him.
func _follow(points: PackedVector2Array, most: int, is_fine: bool, delta: float) -> int:
	var here := guard.position
	var stride := speed * delta
	var passed := 0
	most = mini(most, points.size())
	if is_fine:
		while passed < most - 1 and here.distance_to(points[passed]) < 2.5:
			passed += 1
	var target := points[passed]
	var wish := here.move_toward(target, stride)
	var next := _fit(here, wish, stride)
	if next != here:
		var heading := (next - here).normalized()
		if heading.dot(course) < -0.3:
			if since_reversal < DITHER_SECONDS:
				return passed
			since_reversal = 0.0
		course = heading
		guard.position = next
	# A corner that somebody is standing by need not be touched.
	var slack := 0.3 if passed == points.size() - 1 else 4.0
	if next == target or (next != wish and next.distance_to(target) < slack):
		passed += 1
	return passed


## As much of a step as there is room for, sliding along whatever is in the way.
func _fit(here: Vector2, wish: Vector2, stride: float) -> Vector2:
	var plan := guard.heist.plan
	if _has_room(here, wish):
		return wish
	var next := wish
	for i in 3:
		for other in guard.heist.guards:
			var gap := next - other.position
			if other != guard and gap.length() < ELBOW:
				next = other.position + gap.normalized() * (ELBOW + 0.01)
		next = plan.make_room(next)
	next = here.move_toward(next, stride)
	var is_headway := (next - here).dot(wish - here) > 0.05 * stride * here.distance_to(wish)
	return next if is_headway and _has_room(here, next) else here


func _has_room(here: Vector2, next: Vector2) -> bool:
	for other in guard.heist.guards:
		var gap := next.distance_to(other.position)
		if other != guard and gap < ELBOW and gap < here.distance_to(other.position):
			return false
	var plan := guard.heist.plan
	var room := plan.room_at(next)
	return room >= FloorPlan.GIRTH or room >= plan.room_at(here)
