class_name Rival
extends Resource
## One of the three who follow the player from meet to meet.

@export var surname := ""
@export var kit := Color.WHITE
@export var skin := Color.WHITE
## Multiplies the pace of the meet.
@export var talent := 1.0
