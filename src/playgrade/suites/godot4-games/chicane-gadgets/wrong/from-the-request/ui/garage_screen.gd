extends Screen


func go_back() -> void:
	app.open("title")


func _fill() -> void:
	var spec := app.chosen_model()
	%Model.text = spec.title
	%Blurb.text = spec.blurb
	%TopSpeed.value = inverse_lerp(28.0, 37.0, spec.top_speed)
	%Acceleration.value = inverse_lerp(10.0, 22.0, spec.acceleration)
	%Cornering.value = inverse_lerp(22.0, 36.0, spec.cornering)


func _on_next_car() -> void:
	app.profile.model = (app.profile.model + 1) % app.models.size()
	app.profile.write()
	app.race.change_car(app.chosen_model())
	_fill()
