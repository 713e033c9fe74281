extends Node2D
## Follows the pointer while the cannon is being aimed.

const COLOUR := Color("ff5d4d")

@onready var _battle: Battle = owner


func _input(event: InputEvent) -> void:
	if event is InputEventMouse:
		position = Pointer.place_of(event)


func _process(_delta: float) -> void:
	visible = _battle.cannon.is_aiming and Field.AREA.has_point(position)


func _draw() -> void:
	draw_circle(Vector2.ZERO, Bomb.SPLASH, Color(COLOUR, 0.18))
	draw_arc(Vector2.ZERO, Bomb.SPLASH, 0.0, TAU, 40, COLOUR, 1.5)
	for side: Vector2 in [Vector2.UP, Vector2.DOWN, Vector2.LEFT, Vector2.RIGHT]:
		draw_line(side * 4.0, side * 11.0, COLOUR, 2.0)
