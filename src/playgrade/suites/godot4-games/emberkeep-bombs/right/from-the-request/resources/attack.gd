class_name Attack
extends Resource
## What a blow does to whatever it lands on.

## In half hearts.
@export var damage := 1
## The speed, in pixels a second, at which the victim is thrown back.
@export var knockback := 140.0
## Lands through a guard, and during the grace that follows another blow.
@export var piercing := false
## Dazes a victim that can be dazed.
@export var dazing := false
