extends Node2D
## Frames the selected plot or barricade, and rings a tower's reach.

const LINE := Color("fffbe8")
const WASH := Color(1.0, 1.0, 1.0, 0.14)

var _radius := 0.0

@onready var _battle: Battle = owner


func _process(_delta: float) -> void:
	var plot := _battle.selected
	var chosen: Node2D = plot
	if not chosen:
		chosen = _battle.selected_barricade
	visible = chosen != null
	if not chosen:
		return
	position = chosen.position
	var radius := plot.tower.reach() if plot and plot.tower else 0.0
	if radius != _radius:
		_radius = radius
		queue_redraw()


func _draw() -> void:
	draw_rect(Rect2(-16, -16, 32, 32), LINE, false, 2.0)
	if _radius > 0.0:
		draw_circle(Vector2.ZERO, _radius, WASH)
		draw_arc(Vector2.ZERO, _radius, 0.0, TAU, 64, LINE, 1.5)
