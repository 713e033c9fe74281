class_name Prop
extends Node2D
## Anything in a round besides Pip and the tiles. The round calls these methods.

## What it occupies, measured from its position.
@export var extent := Rect2(-8, -8, 16, 16)
@export var is_solid := false

var stage: Round


func box() -> Rect2:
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


## When Pip comes back from a fall. It must be left just as it was when the round began.
func restore() -> void:
	pass
