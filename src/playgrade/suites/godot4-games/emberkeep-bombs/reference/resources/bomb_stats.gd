class_name BombStats
extends Resource
## How bombs are carried, and how they go off.

@export var capacity := 8
@export var most_lit := 3
## Seconds from setting a bomb down to its blast.
@export var fuse := 2.0
## What is left of a fuse once another blast has caught it.
@export var chain_delay := 0.2
@export var radius := 40.0
@export var against_monsters: Attack
@export var against_player: Attack
