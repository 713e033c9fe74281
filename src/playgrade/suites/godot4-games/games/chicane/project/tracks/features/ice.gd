class_name Ice
extends Feature
## Cars slide on it.

@export var grip := 0.22


func shape(ground: Ground, _car: Car, _local: Vector3) -> void:
	ground.grip = grip
