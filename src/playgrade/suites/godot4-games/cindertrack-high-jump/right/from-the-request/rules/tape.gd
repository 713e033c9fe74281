class_name Tape
extends RefCounted
## One race or attempt as it was seen: a shot for each frame, from the gun or the first step.

## The parts of a shot that a ghost acts out.
const GHOSTLY: Array[String] = ["player", "spear"]

var shots := []
## The frame of the finish or the call.
var decided_at := 0


static func from_data(data: Dictionary) -> Tape:
	var tape := Tape.new()
	tape.shots = data.shots
	tape.decided_at = data.decided_at
	return tape


func to_data() -> Dictionary:
	return {"shots": shots, "decided_at": decided_at}


func is_rolling() -> bool:
	return not shots.is_empty()


## Notes that the shot about to be taken has the finish or the call in it.
func decide() -> void:
	decided_at = shots.size()


## The athlete's own part, as far as the finish or the call.
func ghost_shots() -> Array:
	var kept := []
	for shot: Dictionary in shots.slice(0, decided_at + 1):
		var part := {}
		for key in GHOSTLY:
			if key in shot:
				part[key] = shot[key]
		kept.append(part)
	return kept
