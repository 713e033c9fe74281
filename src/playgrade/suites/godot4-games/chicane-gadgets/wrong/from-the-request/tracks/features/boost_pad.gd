class_name BoostPad
extends Feature
## Boosts a car that crosses it the way that it points.


func shape(ground: Ground, car: Car, _local: Vector3) -> void:
	ground.is_boosting = car != null and car.velocity.dot(-basis.z) > 1.0
