class_name Coast
extends Resource
## One level: its field, its purse and its waves.

@export var title: String
@export var blurb: String
@export_file("*.scn") var field: String
@export_file("*.png") var postcard: String
@export var gold := 100
@export var waves: Array[Wave] = []
