class_name SavedJob
extends RefCounted
## The file that holds a job in progress. Each contract has its own.

const FILE := "user://job_%s.sav"
const VERSION := 1


## The job as it was clocked off, or an empty dictionary if there is none that can be read.
static func read(contract: Contract) -> Dictionary:
	var file := FileAccess.open(FILE % contract.id, FileAccess.READ)
	if file == null or file.get_length() <= 8 or file.get_32() != VERSION:
		return {}
	var check := file.get_32()
	var bytes := file.get_buffer(file.get_length() - 8)
	return bytes_to_var(bytes) if hash(bytes) == check else {}


## Returns whether it was written. If not, what was saved before is still there.
static func write(contract: Contract, job: Dictionary) -> bool:
	var path := FILE % contract.id
	var file := FileAccess.open(path + ".new", FileAccess.WRITE)
	if file == null:
		return false
	var bytes := var_to_bytes(job)
	var stored := file.store_32(VERSION) and file.store_32(hash(bytes)) and file.store_buffer(bytes)
	file.close()
	return stored and DirAccess.rename_absolute(path + ".new", path) == OK


static func discard(contract: Contract) -> void:
	if FileAccess.file_exists(FILE % contract.id):
		DirAccess.remove_absolute(FILE % contract.id)


## The named properties of something, for its `save`.
static func pick(from: Object, properties: Array[String]) -> Dictionary:
	var picked := {}
	for property in properties:
		picked[property] = from.get(property)
	return picked


static func put(into: Object, picked: Dictionary) -> void:
	for property: String in picked:
		into.set(property, picked[property])
