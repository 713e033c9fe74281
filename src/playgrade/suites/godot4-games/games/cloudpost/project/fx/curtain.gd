class_name Curtain
extends ColorRect
## The wipe that opens a round, and each new try at it. Play goes on behind it.

const SECONDS := 0.25

var _cover := 0.0


func open() -> void:
	_cover = 1.0
	_apply()


func _process(delta: float) -> void:
	if visible:
		_cover = maxf(_cover - delta / SECONDS, 0.0)
		_apply()


func _apply() -> void:
	visible = _cover > 0.0
	material.set_shader_parameter("cover", _cover)
