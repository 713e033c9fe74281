extends Screen


func go_back() -> void:
	app.resume_race()


func _on_resume() -> void:
	go_back()


func _on_restart() -> void:
	app.restart_race()


func _on_settings() -> void:
	app.open("settings")


func _on_retire() -> void:
	app.go_home()
