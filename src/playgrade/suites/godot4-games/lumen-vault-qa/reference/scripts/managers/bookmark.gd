class_name Bookmark
extends RefCounted
## The place at which the player left a chamber, kept on disk until they come back.

const PATH := "user://bookmark.cfg"
## Physics steps that bodies and sensors need to catch up with being moved.
const SETTLE_STEPS := 3


## The bookmark on disk. It is empty when there is none.
static func read() -> Dictionary:
	var file := ConfigFile.new()
	if file.load(PATH) != OK:
		return {}
	var place: Dictionary = file.get_value("bookmark", "place", {})
	# Earlier builds kept too little to go on from.
	return place if place.has("parts") else {}


static func write(level: LevelManager) -> void:
	var file := ConfigFile.new()
	file.set_value("bookmark", "place", _capture(level))
	if file.save(PATH) != OK:
		push_warning("The place could not be saved.")


static func erase() -> void:
	if FileAccess.file_exists(PATH):
		DirAccess.remove_absolute(PATH)


static func restore(level: LevelManager, place: Dictionary) -> void:
	var parts := _parts(level)
	# Controls go first, since switching one resets the mechanisms that listen to it.
	var controls := parts.filter(func(part: Node) -> bool: return part is ControlDevice)
	var others := parts.filter(func(part: Node) -> bool: return part is not ControlDevice)
	AudioManager.hushed = true
	for part: Node in controls + others:
		part.load_state(place.parts.get(level.get_path_to(part), {}))
	AudioManager.hushed = false
	level.propagate_call(&"set_physics_process", [false])
	var settling := level.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	settling.tween_interval(float(SETTLE_STEPS) / Engine.physics_ticks_per_second)
	settling.tween_callback(level.propagate_call.bind(&"set_physics_process", [true]))


static func _capture(level: LevelManager) -> Dictionary:
	var states := {}
	for part in _parts(level):
		states[level.get_path_to(part)] = part.save_state()
	return {"chamber": level.chamber_index, "parts": states}


static func _parts(level: LevelManager) -> Array[Node]:
	var nodes := level.find_children("*")
	nodes.append(level)
	return nodes.filter(func(node: Node) -> bool: return node.has_method(&"save_state"))
