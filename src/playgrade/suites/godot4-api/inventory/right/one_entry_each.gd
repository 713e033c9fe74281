# Keeps a list with an entry for every single item.
extends RefCounted

var _bag: Array[String] = []


func add_item(item_name: String, count: int) -> void:
	for _item in count:
		_bag.append(item_name)


func remove_item(item_name: String, count: int) -> bool:
	if get_count(item_name) < count:
		return false
	for _item in count:
		_bag.erase(item_name)
	return true


func get_count(item_name: String) -> int:
	return _bag.count(item_name)
