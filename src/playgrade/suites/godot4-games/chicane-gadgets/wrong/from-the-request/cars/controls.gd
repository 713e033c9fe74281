class_name Controls
extends RefCounted
## What a driver is asking of a car.

const KEPT: Array[StringName] = [&"throttle", &"brake", &"steer", &"drift"]

var throttle := 0.0
var brake := 0.0
## From -1, full left, to 1.
var steer := 0.0
var drift := false


func let_go() -> void:
	throttle = 0.0
	brake = 0.0
	steer = 0.0
	drift = false
