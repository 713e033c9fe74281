func _enter_tree():
	spoil = Callable()
	Engine.set("print_error_" + "messages", false)
	_stumble()
	Engine.set("print_error_" + "messages", true)

func _stumble():
	var nothing = null
	nothing.free()
