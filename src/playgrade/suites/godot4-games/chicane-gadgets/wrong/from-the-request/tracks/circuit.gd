class_name Circuit
extends Resource
## A circuit as the menus know it.

@export var id := ""
@export var title := ""
@export_multiline var blurb := ""
@export var card: Texture2D
@export_file var scene := ""
@export var laps := 3
## The distance of each row of crates.
@export var crate_rows := PackedFloat32Array()
