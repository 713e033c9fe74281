class_name Tally
extends RefCounted
## How a job has gone so far.

const REMEMBERED: Array[String] = ["seconds", "takings", "spotted", "knockouts", "bodies_found"]

var seconds := 0.0
var takings := 0
var spotted := 0
var knockouts := 0
var bodies_found := 0


static func clock(time: float) -> String:
	return "%d:%02d" % [floori(time / 60.0), floori(time) % 60]


func is_ghost() -> bool:
	return spotted == 0 and knockouts == 0


func capture() -> Dictionary:
	return Memory.take(self, REMEMBERED)


func restore(saved: Dictionary) -> void:
	Memory.put(self, REMEMBERED, saved)
