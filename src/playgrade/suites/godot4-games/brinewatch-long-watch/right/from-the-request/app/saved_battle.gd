class_name SavedBattle
extends RefCounted
## The one battle that was left unfinished. It has a file of its own, in binary, which keeps
## every number exact: a digest, and then the battle's snapshot.

const PATH := "user://battle.sav"
const DRAFT_PATH := "user://battle.tmp"
## Raise this when snapshots change their shape.
const VERSION := 1
const DIGEST_BYTES := 16


static func exists() -> bool:
	return not read().is_empty()


## The snapshot. It is empty if there is none, or if the file is damaged.
static func read() -> Dictionary:
	if not FileAccess.file_exists(PATH):
		return {}
	var bytes := FileAccess.get_file_as_bytes(PATH)
	if bytes.size() <= DIGEST_BYTES:
		return {}
	var body := bytes.slice(DIGEST_BYTES)
	if bytes.slice(0, DIGEST_BYTES) != _digest(body):
		return {}
	var page: Variant = bytes_to_var(body)
	if page is Dictionary and page.get("version") == VERSION:
		return page.battle
	return {}


## Says whether it was written. If not, any earlier one is still whole.
static func write(snapshot: Dictionary) -> bool:
	var body := var_to_bytes({"version": VERSION, "battle": snapshot})
	var file := FileAccess.open(DRAFT_PATH, FileAccess.WRITE)
	if not file:
		return false
	var is_stored := file.store_buffer(_digest(body) + body)
	file.close()
	return is_stored and DirAccess.rename_absolute(DRAFT_PATH, PATH) == OK


static func drop() -> void:
	if FileAccess.file_exists(PATH):
		DirAccess.remove_absolute(PATH)


static func _digest(body: PackedByteArray) -> PackedByteArray:
	var hasher := HashingContext.new()
	hasher.start(HashingContext.HASH_MD5)
	hasher.update(body)
	return hasher.finish()
