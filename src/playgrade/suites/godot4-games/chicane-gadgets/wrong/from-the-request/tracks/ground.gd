class_name Ground
extends RefCounted
## What one car finds under its wheels on one tick.

const KEPT: Array[StringName] = [
	&"height", &"slope", &"grip", &"is_rough", &"is_missing", &"is_boosting"
]

var height := 0.0
## A unit vector along the surface, which gives its gradient.
var slope := Vector3.FORWARD
var grip := 1.0
var is_rough := false
var is_missing := false
var is_boosting := false
