class_name Rival
extends Resource
## One of the three who follow the player from meet to meet.

@export var surname := ""
@export var kit := Color.WHITE
@export var skin := Color.WHITE
## For each meet, his mark in each event.
@export var marks := []
