class_name Prop
extends Node2D
## Anything in a round besides Pip and the tiles. The round calls these methods.

## What it occupies, measured from its position.
@export var extent := Rect2(-8, -8, 16, 16)
@export var is_solid := false

var stage: Round
## Whether it was added during play, as a shot is.
var is_passing := false


func box() -> Rect2:
	return Rect2(position + extent.position * scale, extent.size * scale).abs()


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


## Every tick on which a strongbox overlaps it.
func meet(_strongbox: Strongbox) -> void:
	pass


## False for what Pip has won, which stays hers when time runs back.
func can_be_undone() -> bool:
	return true


## When Pip comes back from a fall.
func restore() -> void:
	pass
