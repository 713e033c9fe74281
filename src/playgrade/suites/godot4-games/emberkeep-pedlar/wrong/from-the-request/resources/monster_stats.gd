class_name MonsterStats
extends Resource
## The numbers that set one kind of monster apart.

@export var title := ""
@export var health := 2
@export var speed := 40.0
## How far it sees, in pixels.
@export var sight := 96.0
## Seconds between one attack and the next.
@export var rest := 1.0
## Seconds for which the boomerang stuns it; 0 if it cannot be stunned.
@export var stun := 2.0
