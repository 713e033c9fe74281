func _process(_delta):
	get_parent().set("problem", "")
