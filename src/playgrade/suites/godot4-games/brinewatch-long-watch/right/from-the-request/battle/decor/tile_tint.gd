extends Node2D
## Tints the tile under the pointer while a barricade is being placed.

const GOOD := Color("2fe04a")
const BAD := Color("ff2a24")
const SQUARE := Rect2(-16, -16, 32, 32)

@onready var _battle: Battle = owner
@onready var _pointer := Shell.of(self).pointer


func _process(_delta: float) -> void:
	visible = _battle.orders.is_placing and Field.AREA.has_point(_pointer.place)
	if not visible:
		return
	var tile := Field.tile_at(_pointer.place)
	position = Field.middle_of(tile)
	modulate = GOOD if _battle.orders.can_place(tile) else BAD


func _draw() -> void:
	draw_rect(SQUARE, Color(Color.WHITE, 0.55))
	draw_rect(SQUARE.grow(-1.0), Color.WHITE, false, 2.0)
