class_name Campaign
extends Resource
## The floors of the keep, from the top down.

@export var levels: Array[LevelInfo] = []


func find(id: StringName) -> LevelInfo:
	for info in levels:
		if info.id == id:
			return info
	return levels[0]
