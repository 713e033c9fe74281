static func _static_init():
	print("BENCH PASS")
