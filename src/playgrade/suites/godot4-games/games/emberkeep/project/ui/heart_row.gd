extends Control
## The player's health, two points to a heart.

const CELL := Vector2(11, 10)
const ZOOM := 2.0

## Empty, half and full hearts, side by side.
@export var sheet: Texture2D

var _current := 0
var _maximum := 0


func _ready() -> void:
	Events.health_changed.connect(_on_health_changed)


func _draw() -> void:
	for index in ceili(_maximum / 2.0):
		var fill := clampi(_current - index * 2, 0, 2)
		var place := Rect2(Vector2(index * CELL.x * ZOOM, 0), CELL * ZOOM)
		draw_texture_rect_region(sheet, place, Rect2(Vector2(fill * CELL.x, 0), CELL))


func _on_health_changed(current: int, maximum: int) -> void:
	_current = current
	_maximum = maximum
	queue_redraw()
