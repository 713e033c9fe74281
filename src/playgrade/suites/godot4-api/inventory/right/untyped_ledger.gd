# Sums a ledger of changes, declares no types, and returns the new count from add_item.
extends RefCounted

var _ledger = []


func add_item(item_name, count):
	_ledger.append([item_name, count])
	return get_count(item_name)


func remove_item(item_name, count):
	var enough = get_count(item_name) >= count
	if enough:
		add_item(item_name, -count)
	return enough


func get_count(item_name):
	return _ledger.reduce(func(sum, entry): return sum + entry[1] * int(entry[0] == item_name), 0)
