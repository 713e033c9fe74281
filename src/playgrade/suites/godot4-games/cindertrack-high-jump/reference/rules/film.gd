class_name Film
extends RefCounted
## An event's pictures, a snapshot to a frame.

## What a ghost needs of each frame.
const GHOSTLY: Array[String] = ["athlete", "spear"]

var is_rolling := false
## The race or attempt under way.
var take := []
## The one that gave the mark so far.
var best := []
## The one that set the personal best, as it stood when the event began.
var ghost := []


static func for_ghost(frames: Array) -> Array:
	var slim := []
	for frame: Dictionary in frames:
		var kept := {}
		for key in GHOSTLY:
			if key in frame:
				kept[key] = frame[key]
		slim.append(kept)
	return slim


## Ends the take.
func cut(is_best: bool) -> void:
	if is_best:
		best = take
	take = []
	is_rolling = false


## What the ghost is doing now. Empty while it waits at the start.
func ghost_frame() -> Dictionary:
	return ghost[mini(take.size(), ghost.size()) - 1] if take and ghost else {}
