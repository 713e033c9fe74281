extends Screen


func _fill() -> void:
	%Where.text = Atlas.ROUNDS[app.current.index].title


func _on_retry() -> void:
	app.pop()
	app.current.retry()


func _on_restart() -> void:
	app.start_round(Atlas.ROUNDS[app.current.index].id)
