class_name Crate
extends Node3D
## A box that holds one gadget. Its origin is on the road, and the box hovers over that.

const STATE: Array[StringName] = [&"_age", &"_away_left"]
const REACH := 2.0
const AWAY_TIME := 4.0
const HOVER := 0.95
const LOOKS := {
	Gadget.Kind.ROCKET: preload("res://gadgets/parts/crate_rocket.res"),
	Gadget.Kind.SHIELD: preload("res://gadgets/parts/crate_shield.res"),
	Gadget.Kind.OIL: preload("res://gadgets/parts/crate_oil.res"),
}

var kind := Gadget.Kind.NONE
var row := 0.0

var _age := 0.0
var _away_left := 0.0

@onready var _box: MeshInstance3D = $Box


func set_out(contents: Gadget.Kind, course: Course, distance: float, side: float) -> void:
	kind = contents
	row = distance
	position = course.point_at(distance, side)
	rotation.y = course.heading_at(distance)
	_box.mesh = LOOKS[kind]
	tick(0.0)


func tick(delta: float) -> void:
	_age += delta
	_away_left = maxf(_away_left - delta, 0.0)
	visible = is_there()
	_box.position.y = HOVER + 0.08 * sin(_age * 3.0)
	_box.rotation.y = 0.3 * sin(_age * 1.5)


func is_there() -> bool:
	return _away_left <= 0.0


func give_to(car: Car) -> void:
	_away_left = AWAY_TIME
	hide()
	car.take_gadget(kind)
