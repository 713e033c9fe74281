class_name Burst
extends MeshInstance3D
## The flash in which a rocket ends. It harms nobody.

const STATE: Array[StringName] = [&"transform", &"_age"]
const LIFETIME := 0.25

var is_spent := false

var _age := 0.0


func tick(delta: float) -> void:
	_age += delta
	is_spent = _age >= LIFETIME
	scale = Vector3.ONE * (0.4 + 1.2 * sin(PI * minf(_age / LIFETIME, 1.0)))
	rotation.y = _age * 5.0
