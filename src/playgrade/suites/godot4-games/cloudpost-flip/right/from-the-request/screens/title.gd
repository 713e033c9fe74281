extends Screen

var _age := 0.0


func _process(delta: float) -> void:
	_age += delta
	$Bird.frame = int(fmod(_age, 2.5) > 2.35)


func _fill() -> void:
	%Continue.visible = not app.postbag.place.is_empty()
	%Tally.text = "STAMPS %d/%d" % [app.postbag.all_stamps(), Atlas.all_stamps()]


func _on_continue() -> void:
	app.continue_round()


func _on_play() -> void:
	app.start_round(Atlas.ROUNDS[0].id)


func _on_rounds() -> void:
	app.push("rounds")


func _on_quit() -> void:
	get_tree().quit()
