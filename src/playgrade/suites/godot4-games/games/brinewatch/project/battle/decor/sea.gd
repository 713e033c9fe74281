extends ColorRect
## Keeps the surf's own time, so that it stands still in a pause.

var _time := 0.0


func _process(delta: float) -> void:
	_time += delta
	(material as ShaderMaterial).set_shader_parameter(&"time", _time)
