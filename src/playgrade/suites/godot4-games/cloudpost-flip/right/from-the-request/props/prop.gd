class_name Prop
extends Node2D
## Anything in a round besides Pip and the tiles. The round calls these methods.

## What it occupies, measured from its position, when it is the right way up.
@export var extent := Rect2(-8, -8, 16, 16)
@export var is_solid := false
## Whether it hangs upside down from its position, the mirror image of one that stands there.
@export var hangs := false:
	set(value):
		hangs = value
		scale.y = -1.0 if hangs else 1.0

var stage: Round


func box() -> Rect2:
	if hangs:
		return Rect2(position + Vector2(extent.position.x, -extent.end.y), extent.size)
	return Rect2(position + extent.position, extent.size)


func overlaps(body: Rect2) -> bool:
	return box().intersects(body)


## Once, when it joins the round.
func begin() -> void:
	pass


## Every tick, before Pip moves.
func tick() -> void:
	pass


## Every tick on which Pip overlaps it, after she has moved.
func touch(_pip: Pip) -> void:
	pass


## When Pip comes back from a fall.
func restore() -> void:
	pass
