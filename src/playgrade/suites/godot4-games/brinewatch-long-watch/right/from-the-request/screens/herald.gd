extends Label
## Announces each wave across the top of the field.

const SECONDS := 2.0
const FADE_SECONDS := 0.4

var _announced := 0
var _left := 0.0

@onready var _battle: Battle = owner


func _ready() -> void:
	_battle.restored.connect(_on_restored)


func _process(delta: float) -> void:
	var tide := _battle.tide
	if tide.sent != _announced:
		_announced = tide.sent
		_left = SECONDS
		text = "The last tide!" if tide.upcoming() == null else "Here they come!"
	_left = maxf(_left - delta, 0.0)
	visible = _left > 0.0
	modulate.a = minf(_left / FADE_SECONDS, 1.0)


func _on_restored() -> void:
	_announced = _battle.tide.sent
	_left = 0.0
	hide()
