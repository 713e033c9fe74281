class_name ShakeCamera
extends Camera2D
## Follows its parent inside the level's bounds, and shakes on request.

const CALMING := 14.0

var _strength := 0.0
var _time := 0.0


func _ready() -> void:
	Events.shake_requested.connect(_on_shake_requested)


func _process(delta: float) -> void:
	_time += delta
	_strength = move_toward(_strength, 0.0, CALMING * delta)
	offset = Vector2(sin(_time * 71.0), cos(_time * 53.0)) * _strength


func confine(bounds: Rect2i) -> void:
	limit_left = bounds.position.x
	limit_top = bounds.position.y
	limit_right = bounds.end.x
	limit_bottom = bounds.end.y


func _restored() -> void:
	force_update_scroll()


func _on_shake_requested(strength: float) -> void:
	if Settings.read("shake"):
		_strength = maxf(_strength, strength)
