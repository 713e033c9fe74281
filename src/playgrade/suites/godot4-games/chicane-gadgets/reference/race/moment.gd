class_name Moment
extends RefCounted
## Copies of what changes in a race, as plain values. Each part lists its own in STATE.


static func of(part: Object) -> Array:
	var values := []
	for property: StringName in part.STATE:
		values.append(part.get(property))
	return values


static func restore(part: Object, values: Array) -> void:
	for index: int in values.size():
		part.set(part.STATE[index], values[index])
