class_name Stuff
extends Resource
## What a block is made of.

## A blow slower than this, in metres a second, leaves no mark.
@export var least_speed := 3.0
## Blows add their speed to a block's damage, and it breaks at this much.
@export var strength := 8.0
@export var value := 40
@export var sound := "crumble"
@export var dust := Color.WHITE
