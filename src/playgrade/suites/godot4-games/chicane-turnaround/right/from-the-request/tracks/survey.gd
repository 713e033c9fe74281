class_name Survey
extends RefCounted
## What the rivals know of a circuit, in tables with a cell for about each metre of the lap.

## How hard a driver means to brake for a corner when it has been boosted.
const LATE_BRAKING := 22.0
const NO_PAD := 1000.0

var length := 0.0
var cells := 0
## Radians a metre; positive to the right.
var bends := PackedFloat32Array()
var sides := PackedFloat32Array()
var speeds := PackedFloat32Array()
## As `speeds`, but held back by nothing except the corners ahead.
var boosted_speeds := PackedFloat32Array()
var grips := PackedFloat32Array()
## The side that the middle of a boost pad is on.
var pads := PackedFloat32Array()
var pad_reach := 0.0

var has_canyon := false
## The distance of the canyon's near edge.
var lip := 0.0
var canyon_width := 0.0
var ramp_rise := 0.0
## The share of a car's speed that the ramp turns upwards.
var ramp_lift := 0.0


func _init(course: Course, line: RacingLine, features: Array[Feature]) -> void:
	length = course.length
	cells = roundi(length)
	var pitch := length / cells
	var flat_out: float = Array(line.speeds).max()
	for cell in cells:
		var at := (cell + 0.5) * pitch
		bends.append(angle_difference(course.heading_at(at + 1.0), course.heading_at(at - 1.0)) / 2.0)
		sides.append(line.side_at(at / length))
		speeds.append(line.speed_at(at / length))
		var is_corner := absf(bends[cell]) > 0.01 and speeds[cell] < flat_out
		boosted_speeds.append(speeds[cell] if is_corner else 100.0)
		grips.append(1.0)
		pads.append(NO_PAD)
	for step in range(cells * 2, 0, -1):
		var most := sqrt(boosted_speeds[step % cells] ** 2 + 2.0 * LATE_BRAKING * pitch)
		boosted_speeds[(step - 1) % cells] = minf(boosted_speeds[(step - 1) % cells], most)
	for feature in features:
		_note(feature, course, pitch)


func _note(feature: Feature, course: Course, pitch: float) -> void:
	var from := feature.distance - feature.size.y / 2.0
	var covered := range(roundi(from / pitch), roundi((from + feature.size.y) / pitch))
	if feature is Chasm:
		has_canyon = true
		lip = from
		canyon_width = feature.size.y
	elif feature is Ramp:
		ramp_rise = feature.rise
		ramp_lift = feature.rise * feature.size.y / (feature.rise ** 2 + feature.size.y ** 2)
	elif feature is Ice:
		for cell: int in covered:
			grips[posmod(cell, cells)] = feature.grip
	elif feature is BoostPad:
		pad_reach = feature.size.x / 2.0
		for cell: int in covered:
			pads[posmod(cell, cells)] = course.follow(feature.position, feature.distance).y
