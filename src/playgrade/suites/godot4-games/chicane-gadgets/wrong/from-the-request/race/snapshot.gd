class_name Snapshot
extends RefCounted
## Copies properties out of an object and back in, for rewinds and saved races.
##
## Whatever changes during a race has a capture() and a restore(). What they pass is plain values,
## never objects, so that it can be written to a file.


static func take(from: Object, properties: Array[StringName]) -> Array:
	var values := []
	for property in properties:
		values.append(from.get(property))
	return values


static func put(into: Object, properties: Array[StringName], values: Array) -> void:
	for index in properties.size():
		into.set(properties[index], values[index])
