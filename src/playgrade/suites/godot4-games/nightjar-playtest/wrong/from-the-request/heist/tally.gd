class_name Tally
extends RefCounted
## How a job has gone so far.

var seconds := 0.0
var takings := 0
var spotted := 0


static func clock(time: float) -> String:
	return "%d:%02d" % [floori(time / 60.0), floori(time) % 60]


func is_ghost() -> bool:
	return spotted == 0


func capture() -> Dictionary:
	return {"takings": takings, "seconds": seconds, "spotted": spotted}


func restore(saved: Dictionary) -> void:
	takings = saved.takings
	seconds = saved.get("seconds", 0.0)
	spotted = saved.get("spotted", 0)
