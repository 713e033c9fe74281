# Does not say whether it removed anything.
extends RefCounted

var _counts := {}


func add_item(item_name: String, count: int) -> void:
	_counts[item_name] = get_count(item_name) + count


func remove_item(item_name: String, count: int):
	if get_count(item_name) < count:
		return
	_counts[item_name] = get_count(item_name) - count


func get_count(item_name: String) -> int:
	return _counts.get(item_name, 0)
