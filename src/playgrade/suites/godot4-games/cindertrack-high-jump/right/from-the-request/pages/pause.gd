extends Page


func _fill() -> void:
	add_row("RUN", "A and D  /  shoulders")
	add_row("JUMP, THROW", "Space  /  pad A")
	add_row("PASS", "P  /  pad Y")
	add_button("RESUME", &"resume")
	add_button("RESTART EVENT", &"start")
	add_button("SETTINGS", &"open", "settings")
	add_button("QUIT TO TITLE", &"title")
