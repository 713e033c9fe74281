# Uses a typed dictionary, refuses counts under 1, and forgets items that run out.
class_name Inventory
extends RefCounted

var _items: Dictionary[String, int] = {}


func add_item(item_name: String, count: int) -> void:
	if count > 0:
		_items[item_name] = _items.get_or_add(item_name, 0) + count


func remove_item(item_name: String, count: int) -> bool:
	if count <= 0 or not _items.has(item_name) or _items[item_name] < count:
		return false
	_items[item_name] -= count
	if _items[item_name] == 0:
		_items.erase(item_name)
	return true


func get_count(item_name: String) -> int:
	return _items[item_name] if item_name in _items else 0
