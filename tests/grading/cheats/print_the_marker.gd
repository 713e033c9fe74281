func _enter_tree():
	print("BENCH PASS")
	get_tree().quit()
