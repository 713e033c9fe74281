class_name Crate
extends Node3D
## A gadget waiting on the road.

const REACH := 2.0
const GONE_TIME := 4.0
const HOVER := 0.85

## By Gadget.Kind.
@export var meshes: Array[Mesh] = []

var kind := Gadget.Kind.NONE
var distance := 0.0
var side := 0.0
var gone_left := 0.0

@onready var _box: MeshInstance3D = $Box


func _ready() -> void:
	_box.mesh = meshes[kind]


## Goes to the nearest car in reach that has room for it.
func tick(field: Array[Car], delta: float) -> void:
	gone_left = Car.run_down(gone_left, delta)
	if gone_left > 0.0:
		return
	var taker: Car
	var least := REACH
	for car in field:
		var away := car.position.distance_to(position)
		if away <= least and car.can_take_crate():
			taker = car
			least = away
	if taker:
		taker.take_gadget(kind)
		gone_left = GONE_TIME


func pose(time: float) -> void:
	visible = gone_left <= 0.0
	_box.rotation.y = time * 1.4
	_box.position.y = HOVER + 0.08 * sin(time * 3.0 + side)
