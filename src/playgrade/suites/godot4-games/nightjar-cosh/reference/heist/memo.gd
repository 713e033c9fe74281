class_name Memo
extends RefCounted
## Copies plain properties into a telephone call and back. Older calls may lack some.


static func take(from: Object, fields: Array) -> Dictionary:
	var saved := {}
	for field: String in fields:
		saved[field] = from.get(field)
	return saved


static func give(to: Object, fields: Array, saved: Dictionary) -> void:
	for field: String in fields:
		to.set(field, saved.get(field, to.get(field)))
