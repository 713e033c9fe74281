class_name Cone
extends Node2D
## A watcher's field of view. The stronger inner part is as far as it sees in shadow.

const RAYS := 18
const CALM := Color(0.45, 0.95, 0.8)
const SURE := Color(1.0, 0.25, 0.2)

@export var is_clipped := true

var _pose := Vector4.INF
var _outer := PackedVector2Array()
var _inner := PackedVector2Array()


func _draw() -> void:
	_draw_fan(_outer, 0.17)
	_draw_fan(_inner, 0.2)


func aim(watcher: Watcher) -> void:
	modulate = CALM.lerp(SURE, watcher.suspicion)
	var eye := watcher.position
	var pose := Vector4(eye.x, eye.y, watcher.facing, watcher.sight)
	if pose == _pose:
		return
	_pose = pose
	_outer.clear()
	_inner.clear()
	var field := deg_to_rad(watcher.field_degrees)
	for i in RAYS + 1:
		var ray := Vector2.from_angle(watcher.facing + field * (float(i) / RAYS - 0.5))
		var tip := eye + ray * watcher.sight
		if is_clipped:
			tip = watcher.heist.plan.trace(eye, tip)
		_outer.append(tip - eye)
		_inner.append((tip - eye).limit_length(watcher.dark_sight))
	queue_redraw()


func _draw_fan(rim: PackedVector2Array, alpha: float) -> void:
	if rim.is_empty():
		return
	var points := rim.duplicate()
	points.append(Vector2.ZERO)
	var triangles := PackedInt32Array()
	for i in RAYS:
		triangles.append_array([RAYS + 1, i, i + 1])
	var tint := PackedColorArray([Color(1, 1, 1, alpha)])
	RenderingServer.canvas_item_add_triangle_array(get_canvas_item(), triangles, points, tint)
