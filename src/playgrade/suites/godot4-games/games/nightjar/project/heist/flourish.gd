class_name Flourish
extends Label
## A few words that rise from a spot on the board and fade.

const RISE := 14.0
const SECONDS := 0.9
const WIDTH := 80.0


static func float_up(board: Node2D, at: Vector2, words: String) -> void:
	var label := Flourish.new()
	label.text = words
	label.position = at - Vector2(WIDTH / 2.0, 20.0)
	board.add_child(label)


func _ready() -> void:
	z_index = 6
	material = preload("res://look/unlit.tres")
	size.x = WIDTH
	horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	add_theme_font_size_override("font_size", 10)
	add_theme_constant_override("outline_size", 4)
	add_theme_color_override("font_color", Color.GOLD)
	var drift := create_tween()
	drift.tween_property(self, "position:y", position.y - RISE, SECONDS)
	drift.parallel().tween_property(self, "modulate:a", 0.0, SECONDS).set_ease(Tween.EASE_IN)
	drift.tween_callback(queue_free)
