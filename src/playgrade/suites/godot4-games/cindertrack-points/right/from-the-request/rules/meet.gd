class_name Meet
extends Resource
## A day's competition at one stadium.

@export var title := ""
@export var blurb := ""
@export var stadium: PackedScene
