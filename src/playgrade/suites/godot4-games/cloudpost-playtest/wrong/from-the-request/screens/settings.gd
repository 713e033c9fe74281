extends Screen

var _is_sure := false


func _ready() -> void:
	super()
	%Music.value_changed.connect(_on_volume_changed.bind("music"))
	%Effects.value_changed.connect(_on_volume_changed.bind("effects"))


func _fill() -> void:
	%Music.set_value_no_signal(app.options.music)
	%Effects.set_value_no_signal(app.options.effects)
	%Shake.text = "SCREEN SHAKE: " + _spell(app.options.shake)
	%Clock.text = "CLOCK: " + _spell(app.options.show_clock)
	%Erase.text = "REALLY ERASE?" if _is_sure else "ERASE PROGRESS"
	%Erase.visible = app.current == null


func _spell(is_on: bool) -> String:
	return "ON" if is_on else "OFF"


func _change(key: String, value: Variant) -> void:
	app.options.set(key, value)
	app.options.write()
	_fill()


func _on_volume_changed(value: float, key: String) -> void:
	_change(key, value)
	app.jukebox.click()


func _on_shake() -> void:
	_change("shake", not app.options.shake)


func _on_clock() -> void:
	_change("show_clock", not app.options.show_clock)


func _on_erase() -> void:
	if _is_sure:
		app.postbag.erase()
	_is_sure = not _is_sure
	_fill()
