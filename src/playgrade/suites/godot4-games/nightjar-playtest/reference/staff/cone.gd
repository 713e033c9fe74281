class_name Cone
extends Node2D
## A watcher's field of view. The stronger inner part is as far as it sees in shadow.

const RAYS := 32
## How many times the gap between two rays may be halved, to find a corner.
const HALVINGS := 4
const CALM := Color(0.45, 0.95, 0.8)
const SURE := Color(1.0, 0.25, 0.2)

var _pose := Vector4.INF
var _revision := 0
var _outer := PackedVector2Array()
var _inner := PackedVector2Array()


func _draw() -> void:
	_draw_fan(_outer, 0.17)
	_draw_fan(_inner, 0.2)


func aim(watcher: Watcher) -> void:
	modulate = CALM.lerp(SURE, watcher.suspicion)
	var eye := watcher.position
	var pose := Vector4(eye.x, eye.y, watcher.facing, watcher.sight)
	var plan := watcher.heist.plan
	if pose == _pose and _revision == plan.revision:
		return
	_revision = plan.revision
	_pose = pose
	_outer.clear()
	_inner.clear()
	var field := deg_to_rad(watcher.field_degrees)
	if watcher.sight > 0.0:
		_outer.append(_cast(watcher, watcher.facing - field / 2.0))
		for i in RAYS:
			var from := watcher.facing + field * (float(i) / RAYS - 0.5)
			var to := from + field / RAYS
			_fill(watcher, from, to, _cast(watcher, to), HALVINGS)
	for tip in _outer:
		_inner.append(tip.limit_length(watcher.dark_sight))
	queue_redraw()


func _cast(watcher: Watcher, angle: float) -> Vector2:
	var eye := watcher.position
	return watcher.heist.plan.trace(eye, eye + Vector2.from_angle(angle) * watcher.sight) - eye


## Carries the rim on to that tip, with more rays wherever it jumps.
func _fill(watcher: Watcher, from: float, to: float, tip: Vector2, halvings: int) -> void:
	if halvings == 0 or absf(tip.length() - _outer[-1].length()) < 4.0:
		_outer.append(tip)
		return
	var middle := (from + to) / 2.0
	_fill(watcher, from, middle, _cast(watcher, middle), halvings - 1)
	_fill(watcher, middle, to, tip, halvings - 1)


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
