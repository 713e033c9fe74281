class_name CarSpec
extends Resource
## One model of car. Speeds are in metres a second.

@export var title := ""
@export var blurb := ""
@export var shell: Mesh
@export var top_speed := 34.0
@export var acceleration := 17.0
## The most sideways acceleration that steering can ask for.
@export var cornering := 31.0
