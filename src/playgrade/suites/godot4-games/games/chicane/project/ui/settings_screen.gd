extends Screen
## Each slider and switch is named after the option that it changes.


func go_back() -> void:
	app.open("title" if app.race.is_demo else "pause")


func _fill() -> void:
	for slider: HSlider in find_children("*", "HSlider"):
		var key := slider.name.to_snake_case()
		slider.value = app.options.value(key)
		slider.value_changed.connect(app.options.change.bind(key))
	for switch: CheckButton in find_children("*", "CheckButton"):
		var key := switch.name.to_snake_case()
		switch.button_pressed = app.options.value(key)
		switch.toggled.connect(app.options.change.bind(key))
