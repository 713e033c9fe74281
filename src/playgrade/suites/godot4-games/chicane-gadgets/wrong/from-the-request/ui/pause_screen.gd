extends Screen


func go_back() -> void:
	app.resume_race()


func _fill() -> void:
	%SaveAndQuit.disabled = not app.race.is_under_way()


func _on_resume() -> void:
	go_back()


func _on_restart() -> void:
	app.restart_race()


func _on_settings() -> void:
	app.open("settings")


func _on_retire() -> void:
	app.go_home()


func _on_save_and_quit() -> void:
	if app.save_race():
		app.go_home()
	else:
		%SaveAndQuit.text = "COULD NOT SAVE"
