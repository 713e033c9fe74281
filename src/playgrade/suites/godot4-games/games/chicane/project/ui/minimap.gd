class_name Minimap
extends Control
## The course from above, north up, with a dot for each car.

const DOT := preload("res://ui/art/dot.png")
const INK := Color(0.06, 0.07, 0.16, 0.8)

var _outline := PackedVector2Array()
var _bounds := Rect2()
var _dots: Dictionary[Car, Sprite2D] = {}


func _draw() -> void:
	if _outline:
		draw_polyline(_outline, INK, 6.0)
		draw_polyline(_outline, Color.WHITE, 2.5)
		draw_line(_outline[0] - Vector2(0, 5), _outline[0] + Vector2(0, 5), Color.WHITE, 2.0)


func chart(course: Course, field: Array[Car]) -> void:
	for point in course.points:
		_bounds = _bounds.expand(Vector2(point.x, point.z))
	for index in range(0, course.points.size(), 3):
		_outline.append(_to_map(course.points[index]))
	_outline.append(_outline[0])
	for car in field:
		var dot := Sprite2D.new()
		dot.texture = DOT
		dot.modulate = car.paint
		dot.scale = Vector2.ONE * (0.4 if car.driver is PlayerDriver else 0.26)
		add_child(dot)
		_dots[car] = dot
	queue_redraw()


func refresh() -> void:
	for car in _dots:
		_dots[car].position = _to_map(car.position)


func _to_map(point: Vector3) -> Vector2:
	var zoom := minf(size.x / _bounds.size.x, size.y / _bounds.size.y)
	return (Vector2(point.x, point.z) - _bounds.get_center()) * zoom + size / 2.0
