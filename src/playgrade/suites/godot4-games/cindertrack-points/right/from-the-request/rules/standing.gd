class_name Standing
extends RefCounted
## One athlete's line in the standings.

var surname: String
var is_player := false
## In the latest event.
var mark := 0.0
var total := 0
var place := 1


func _init(athlete: String, marks: PackedFloat64Array) -> void:
	surname = athlete
	for slot in marks.size():
		mark = marks[slot]
		total += Season.discipline(slot).points(mark)
