class_name Prop
extends Node2D
## Anything in a round besides the movers and the tiles. The round calls these methods.

## What it occupies, measured from its position.
@export var extent := Rect2(-8, -8, 16, 16)
@export var is_solid := false
## Whether it hangs upside down from its position, as the mirror image of one that stands there.
@export var hangs := false

var stage: Round


func _ready() -> void:
	if hangs:
		extent.position.y = -extent.end.y
		$Sprite.flip_v = true
		$Sprite.offset.y *= -1.0


## The round's `gravity` when Pip is the same way up as it.
func gravity() -> int:
	return -1 if hangs else 1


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


## Every tick on which a strongbox overlaps it, after that has moved.
func touch_strongbox(_strongbox: Strongbox) -> void:
	pass


## At the very end of every tick, and still when the round is over.
func late_tick() -> void:
	pass


## When Pip comes back from a fall.
func restore() -> void:
	pass


## Writes down all that undoing must put back. A prop with more that changes must add it.
func note(moment: Moment) -> void:
	moment.keep(self, [&"position", &"visible", &"is_solid"])
	moment.keep($Sprite, [&"frame", &"position", &"rotation", &"flip_h"])
