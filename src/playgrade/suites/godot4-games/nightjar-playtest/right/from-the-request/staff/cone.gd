class_name Cone
extends Node2D
## A watcher's field of view. The stronger inner part is as far as it sees in shadow.

## The widest angle between one ray and the next.
const STEP := PI / 72.0
## The angle by which a ray passes to either side of a corner.
const GRAZE := 0.0005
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
	var reach := maxf(watcher.sight, watcher.dark_sight)
	for turn in _turns(watcher, reach):
		var tip := plan.trace(eye, eye + Vector2.from_angle(watcher.facing + turn) * reach)
		_outer.append((tip - eye).limit_length(watcher.sight))
		_inner.append((tip - eye).limit_length(watcher.dark_sight))
	queue_redraw()


## Where to cast rays, as angles from straight ahead: an even fan, and a pair at each corner.
func _turns(watcher: Watcher, reach: float) -> PackedFloat64Array:
	var field := deg_to_rad(watcher.field_degrees)
	var count := maxi(ceili(field / STEP), 1)
	var turns := PackedFloat64Array()
	for i in count + 1:
		turns.append(field * (float(i) / count - 0.5))
	for corner in watcher.heist.plan.corners:
		var gap := corner - watcher.position
		if gap.length() > reach:
			continue
		var turn := angle_difference(watcher.facing, gap.angle())
		if absf(turn) <= field / 2.0 + GRAZE:
			turns.append(clampf(turn - GRAZE, -field / 2.0, field / 2.0))
			turns.append(clampf(turn + GRAZE, -field / 2.0, field / 2.0))
	turns.sort()
	return turns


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
