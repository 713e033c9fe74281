extends Control
## The settings, shared by the title and the pause menu.

signal closed


func _ready() -> void:
	_bind_slider(%Music, "music")
	_bind_slider(%Effects, "effects")
	_bind_switch(%Shake, "shake")
	_bind_switch(%Marker, "marker")
	%Done.pressed.connect(_close)


func _input(event: InputEvent) -> void:
	if is_visible_in_tree() and event.is_action_pressed("ui_cancel"):
		get_viewport().set_input_as_handled()
		_close()


func open() -> void:
	show()
	%Music.grab_focus()


func _close() -> void:
	hide()
	closed.emit()


func _bind_slider(slider: Slider, key: String) -> void:
	slider.value = Prefs.values[key]
	slider.value_changed.connect(func(value: float) -> void: Prefs.change(key, value))


func _bind_switch(switch: Button, key: String) -> void:
	switch.button_pressed = Prefs.values[key]
	switch.toggled.connect(func(on: bool) -> void: Prefs.change(key, on))
