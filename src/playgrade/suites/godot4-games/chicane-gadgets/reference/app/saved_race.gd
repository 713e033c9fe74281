class_name SavedRace
extends RefCounted
## The one race that was left unfinished. It is binary, so that no number is rounded.

const FILE := "user://race.sav"


static func write(saved: Dictionary) -> void:
	var file := FileAccess.open(FILE, FileAccess.WRITE)
	if file:
		file.store_var(saved)


static func exists() -> bool:
	return FileAccess.file_exists(FILE)


## Empty if there is none, or if it cannot be read.
static func read() -> Dictionary:
	var file := FileAccess.open(FILE, FileAccess.READ)
	var saved: Variant = file.get_var() if file else null
	return saved if saved is Dictionary else {}


static func discard() -> void:
	if exists():
		DirAccess.remove_absolute(FILE)
