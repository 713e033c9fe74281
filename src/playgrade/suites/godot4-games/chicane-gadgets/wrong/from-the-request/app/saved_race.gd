class_name SavedRace
extends RefCounted
## The one race that has been left, to be continued later.

const FILE := "user://race.save"
const DRAFT := "user://race.draft"
## Raise this whenever what a race captures changes: older saves are then ignored.
const VERSION := 1


static func exists() -> bool:
	return not _read_bytes().is_empty()


## Empty if there is no saved race, or it is damaged.
static func read() -> Dictionary:
	var bytes := _read_bytes()
	if bytes.is_empty():
		return {}
	return bytes_to_var(bytes.decompress_dynamic(-1, FileAccess.COMPRESSION_DEFLATE))


## Returns whether it was written.
static func write(race: Dictionary) -> bool:
	var file := FileAccess.open(DRAFT, FileAccess.WRITE)
	if not file:
		return false
	var bytes := var_to_bytes(race).compress(FileAccess.COMPRESSION_DEFLATE)
	var is_written := file.store_32(VERSION) and file.store_32(hash(bytes)) and file.store_buffer(bytes)
	file.close()
	return is_written and DirAccess.rename_absolute(DRAFT, FILE) == OK


static func discard() -> void:
	if FileAccess.file_exists(FILE):
		DirAccess.remove_absolute(FILE)


static func _read_bytes() -> PackedByteArray:
	if FileAccess.file_exists(FILE):
		var whole := FileAccess.get_file_as_bytes(FILE)
		var bytes := whole.slice(8) if whole.size() > 8 else PackedByteArray()
		if bytes and whole.decode_u32(0) == VERSION and whole.decode_u32(4) == hash(bytes):
			return bytes
	return PackedByteArray()
