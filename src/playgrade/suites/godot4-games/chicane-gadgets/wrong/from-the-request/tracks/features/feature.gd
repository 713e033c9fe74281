class_name Feature
extends Node3D
## A rectangle of road that is not plain tarmac. It faces along its own -Z.

## Across, and along.
@export var size := Vector2(4.0, 6.0)

var distance := 0.0


## Changes the ground under a car that is within the rectangle, at `_local`. The car is null
## when it is a gadget that asks.
func shape(_ground: Ground, _car: Car, _local: Vector3) -> void:
	pass
