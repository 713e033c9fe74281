class_name Squad
extends Resource
## A file of creeps of one kind, within a wave.

@export var creep: StringName
@export var count := 1
@export var road := 0
## Seconds from the start of the wave to the first of them.
@export var delay := 0.0
## Seconds from each to the next.
@export var gap := 1.0
