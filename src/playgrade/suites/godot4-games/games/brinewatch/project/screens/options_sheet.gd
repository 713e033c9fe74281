extends Control
## The options, over the title or the pause menu.


func _ready() -> void:
	_bind_slider(%Music, "music")
	_bind_slider(%Effects, "effects")
	_bind_switch(%HealthBars, "health_bars")
	_bind_switch(%Shake, "shake")
	%Effects.drag_ended.connect(_on_effects_set)
	%Done.pressed.connect(hide)


func _input(event: InputEvent) -> void:
	if visible and event.is_action_pressed(&"pause"):
		hide()
		get_viewport().set_input_as_handled()


func _bind_slider(slider: Slider, key: String) -> void:
	slider.value = Options.value(key)
	slider.value_changed.connect(func(level: float) -> void: Options.choose(key, level))


func _bind_switch(switch: Button, key: String) -> void:
	switch.button_pressed = Options.value(key)
	switch.toggled.connect(func(is_on: bool) -> void: Options.choose(key, is_on))


func _on_effects_set(_has_changed: bool) -> void:
	Speaker.play(&"coins")
