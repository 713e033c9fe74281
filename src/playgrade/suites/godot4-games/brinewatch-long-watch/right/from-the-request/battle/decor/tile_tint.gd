extends Node2D
## Tints the tile under the pointer while a barricade is being placed.

const GOOD := Color("3df055")
const BAD := Color("ff2e24")
const OPACITY := 0.55

@onready var _battle: Battle = owner
@onready var _pointer: Pointer = Shell.of(self).pointer


func _process(_delta: float) -> void:
	var point := _pointer.point
	visible = _battle.roadworks.is_placing and Field.AREA.has_point(point)
	if visible:
		position = Field.middle_of(point)
		modulate = GOOD if _battle.roadworks.can_place(point) else BAD


func _draw() -> void:
	var size := Vector2.ONE * Field.TILE
	var square := Rect2(-size / 2.0, size)
	draw_rect(square, Color(Color.WHITE, OPACITY))
	draw_rect(square.grow(-1.0), Color.WHITE, false, 2.0)
