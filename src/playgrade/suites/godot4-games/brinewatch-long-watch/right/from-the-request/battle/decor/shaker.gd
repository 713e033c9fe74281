extends Camera2D
## Jolts the field when the lighthouse is struck.

const SECONDS := 0.3
const PIXELS := 3.0

var _left := 0.0


func _process(delta: float) -> void:
	_left = maxf(_left - delta, 0.0)
	offset = Vector2(sin(_left * 90.0), cos(_left * 70.0)) * PIXELS * _left / SECONDS


func shake() -> void:
	if Options.value("shake"):
		_left = SECONDS


func settle() -> void:
	_left = 0.0
	offset = Vector2.ZERO
