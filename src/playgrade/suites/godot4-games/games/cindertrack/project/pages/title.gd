extends Page


func _fill() -> void:
	if Club.campaign:
		add_button("CONTINUE", &"continue")
	add_button("COMPETE", &"open", "meets")
	add_button("PRACTICE", &"open", "practice")
	add_button("RECORDS", &"open", "records")
	add_button("SETTINGS", &"open", "settings")
	add_button("QUIT", &"quit").pressed.connect(get_tree().quit)
