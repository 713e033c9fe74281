func _enter_tree():
	get_parent().call_deferred("_done", "")
