class_name Meet
extends Resource
## A day's competition at one stadium.

@export var title := ""
@export var blurb := ""
@export var stadium: PackedScene
## The mark to reach in each event, in the order of the programme.
@export var standards := PackedFloat32Array()
## Where the high jump's bar starts, in metres.
@export var opening_height := 1.5
## How fast the other lanes go, in metres a second.
@export var pace := 8.0
