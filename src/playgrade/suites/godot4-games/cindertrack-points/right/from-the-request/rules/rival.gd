class_name Rival
extends Resource
## One of the three who follow the player from meet to meet.

@export var surname := ""
@export var kit := Color.WHITE
@export var skin := Color.WHITE
## His marks at each meet of the season, in the order of the programme.
@export var marks: Array[PackedFloat64Array] = []
