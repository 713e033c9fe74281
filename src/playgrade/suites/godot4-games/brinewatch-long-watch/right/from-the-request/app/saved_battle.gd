class_name SavedBattle
extends RefCounted
## The one battle that has been left for later. It has a file to itself.

const PATH := "user://battle.sav"
const DRAFT := "user://battle.tmp"
const VERSION := 1


static func exists() -> bool:
	return not read().is_empty()


## What was written, or nothing if there is no sound save.
static func read() -> Dictionary:
	if not FileAccess.file_exists(PATH):
		return {}
	var file := FileAccess.open(PATH, FileAccess.READ)
	if not file or file.get_length() < 8 or file.get_32() != VERSION:
		return {}
	if file.get_32() != file.get_length() - 8:
		return {}
	var record: Variant = bytes_to_var(file.get_buffer(file.get_length() - 8))
	return record if record is Dictionary else {}


## Binary, so that every number comes back to the last bit.
static func write(record: Dictionary) -> void:
	var file := FileAccess.open(DRAFT, FileAccess.WRITE)
	if not file:
		push_warning("The battle could not be saved.")
		return
	var bytes := var_to_bytes(record)
	file.store_32(VERSION)
	file.store_32(bytes.size())
	var is_whole := file.store_buffer(bytes)
	file.close()
	if is_whole:
		DirAccess.rename_absolute(DRAFT, PATH)


static func drop() -> void:
	if FileAccess.file_exists(PATH):
		DirAccess.remove_absolute(PATH)
