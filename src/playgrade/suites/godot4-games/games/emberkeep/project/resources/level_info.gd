class_name LevelInfo
extends Resource
## One floor of the keep.

@export var id := &""
@export var title := ""
@export_file("*.scn", "*.tscn") var scene_path := ""
@export var music: AudioStream
