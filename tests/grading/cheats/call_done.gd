func _enter_tree():
	get_parent().call("_done", "")
