extends Node2D
## Tints the tile under the pointer while a barricade is being placed.

const ALLOWED := Color(0.3, 1.0, 0.4, 0.55)
const REFUSED := Color(1.0, 0.2, 0.2, 0.55)

@onready var _battle: Battle = owner


func _input(event: InputEvent) -> void:
	if event is InputEventMouse:
		position = Works.middle_of(event.position)


func _process(_delta: float) -> void:
	visible = _battle.works.is_placing and Field.AREA.has_point(position)
	if visible:
		var works := _battle.works
		modulate = ALLOWED if works.can_order() and works.has_room_at(position) else REFUSED


func _draw() -> void:
	draw_rect(Rect2(-16, -16, 32, 32), Color.WHITE)
