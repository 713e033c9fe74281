class_name Memory
extends RefCounted
## Copies named properties into a telephone call, and back out of it.


static func take(from: Object, keys: Array[String]) -> Dictionary:
	var saved := {}
	for key in keys:
		saved[key] = from.get(key)
	return saved.duplicate(true)


## Whatever an older call lacks stays as it is at the start of the job.
static func put(into: Object, keys: Array[String], saved: Dictionary) -> void:
	for key in keys:
		if saved.has(key):
			into.set(key, saved[key])
