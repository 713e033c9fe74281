extends CanvasLayer
## The sky and the ridges behind a round or a menu. Farther strips slide past more slowly.

const DEPTHS := {"Clouds": 0.05, "Far": 0.12, "Near": 0.3}
const BREEZE := 4.0

@export_enum("day", "dusk", "night") var hour := "day"

var _age := 0.0


func _ready() -> void:
	for strip: Sprite2D in get_children():
		strip.texture = load("res://art/sky/%s_%s.png" % [hour, strip.name.to_lower()])


func _process(delta: float) -> void:
	_age += delta
	var scroll := -get_viewport().canvas_transform.origin.x
	for strip_name: String in DEPTHS:
		var drift := _age * BREEZE if strip_name == "Clouds" else 0.0
		var strip: Sprite2D = get_node(strip_name)
		strip.region_rect.position.x = roundf(scroll * DEPTHS[strip_name] + drift)


## Puts the clouds back where they began.
func restore() -> void:
	_age = 0.0
