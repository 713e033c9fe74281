class_name Feature
extends Node3D
## A rectangle of road that is not plain tarmac. It faces along its own -Z.

## Across, and along.
@export var size := Vector2(4.0, 6.0)

var distance := 0.0


## Changes the ground at `_local`, within the rectangle. `_car` is the car that is there, or null.
func shape(_ground: Ground, _car: Car, _local: Vector3) -> void:
	pass
