class_name Memory
extends Node
## Lets something placed in a level stay used up. It is known by its level and its node's name.

## Emitted as the level loads, if the owner was used up on an earlier visit.
signal recalled

var _fact := ""


func _ready() -> void:
	var level := owner.owner as Level
	if level == null:
		return
	_fact = "%s/%s" % [level.id, owner.name]
	if Progress.remembers(_fact):
		await owner.ready
		recalled.emit()


func record() -> void:
	if _fact:
		Progress.remember(_fact)
