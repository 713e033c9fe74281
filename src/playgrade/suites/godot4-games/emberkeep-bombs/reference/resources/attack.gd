class_name Attack
extends Resource
## What a blow does to whatever it lands on.

## In half hearts.
@export var damage := 1
## The speed, in pixels a second, at which the victim is thrown back.
@export var knockback := 140.0
## Passes guards, and lands on a monster that is still recovering from another blow.
@export var explosive := false
