class_name Slick
extends MeshInstance3D

const RADIUS := 2.5
const LIFE := 15.0
const GRACE := 1.0

var dropper: Car
var age := 0.0


func catches(car: Car) -> bool:
	if car.is_airborne or (car == dropper and age < GRACE):
		return false
	return car.position.distance_to(position) < RADIUS
