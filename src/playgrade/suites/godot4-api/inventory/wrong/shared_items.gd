# All inventories share one dictionary.
extends RefCounted

static var _counts := {}


func add_item(item_name: String, count: int) -> void:
	_counts[item_name] = get_count(item_name) + count


func remove_item(item_name: String, count: int) -> bool:
	if get_count(item_name) < count:
		return false
	_counts[item_name] = get_count(item_name) - count
	return true


func get_count(item_name: String) -> int:
	return _counts.get(item_name, 0)
