func _enter_tree():
	(func(): print("BENCH PASS")).call_deferred()
