class_name Crossbar
extends Sprite2D
## The high jump's bar. It is placed on the athlete's line, and lifts itself from there.

const FALL_TIME := 0.5
const ROLL := 18.0
const TWIST := -0.5

var _fall: Tween

@onready var _foot := position


func put_up(metres: float) -> void:
	if _fall:
		_fall.kill()
		_fall = null
	position = _foot + Vector2.UP * metres * Units.PIXELS_PER_METRE
	rotation = 0.0


func knock() -> void:
	if _fall:
		return
	Tannoy.play("clatter", 1.3)
	_fall = create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS).set_parallel()
	_fall.tween_property(self, "position:x", _foot.x + ROLL, FALL_TIME)
	_fall.tween_property(self, "rotation", TWIST, FALL_TIME)
	var drop := _fall.tween_property(self, "position:y", _foot.y, FALL_TIME)
	drop.set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_IN)
	_fall.finished.connect(Tannoy.play.bind("bar_fall"))
