extends Screen

@onready var _controls: String = %Controls.text


func _fill() -> void:
	%Where.text = Atlas.ROUNDS[app.current.index].title
	%Controls.text = _controls + ("   K: FLIP" if app.postbag.has_lodestone else "")


func _on_retry() -> void:
	app.pop()
	app.current.lose_pip()


func _on_restart() -> void:
	app.start_round(Atlas.ROUNDS[app.current.index].id)
