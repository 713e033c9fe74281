extends Screen


func _fill() -> void:
	%Champion.visible = app.is_champion()
	%Continue.visible = SavedRace.exists()


func _on_continue() -> void:
	app.continue_race()


func _on_race() -> void:
	app.open("circuits")


func _on_garage() -> void:
	app.open("garage")


func _on_settings() -> void:
	app.open("settings")


func _on_quit() -> void:
	get_tree().quit()
