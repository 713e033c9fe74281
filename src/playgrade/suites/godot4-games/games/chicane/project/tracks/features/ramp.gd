class_name Ramp
extends Feature
## A wedge across the road that rises towards its front.

@export var rise := 1.8


func shape(ground: Ground, _car: Car, local: Vector3) -> void:
	ground.height += rise * (0.5 - local.z / size.y)
	ground.slope = (-basis.z * size.y + Vector3.UP * rise).normalized()
