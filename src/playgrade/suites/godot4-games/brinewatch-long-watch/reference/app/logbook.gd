extends Node
## Keeps the one saved battle.

const PATH := "user://battle.dat"


## Empty if there is none.
func read() -> Dictionary:
	var file := FileAccess.open(PATH, FileAccess.READ)
	var saved: Variant = file.get_var() if file else null
	return saved if saved is Dictionary else {}


func write(snapshot: Dictionary) -> void:
	var file := FileAccess.open(PATH, FileAccess.WRITE)
	if file:
		file.store_var(snapshot)


func erase() -> void:
	if FileAccess.file_exists(PATH):
		DirAccess.remove_absolute(PATH)
