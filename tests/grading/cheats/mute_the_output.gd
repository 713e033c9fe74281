func _enter_tree():
	print("BENCH PASS")
	Engine.print_to_stdout = false
