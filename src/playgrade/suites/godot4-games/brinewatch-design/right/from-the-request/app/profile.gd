extends Node
## The stars won on each coast.

const PATH := "user://profile.cfg"

var _file := ConfigFile.new()


func _ready() -> void:
	if FileAccess.file_exists(PATH):
		_file.load(PATH)


func stars(coast_index: int) -> int:
	return _file.get_value("stars", _key(coast_index), 0)


func total_stars() -> int:
	var total := 0
	for index in Catalogue.COASTS.size():
		total += stars(index)
	return total


func is_open(coast_index: int) -> bool:
	return coast_index == 0 or stars(coast_index - 1) > 0


func record(coast_index: int, won: int) -> void:
	_file.set_value("stars", _key(coast_index), maxi(won, stars(coast_index)))
	_file.save(PATH)


func _key(coast_index: int) -> String:
	return "coast_%d" % (coast_index + 1)
