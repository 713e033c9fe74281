extends Card


func fill() -> void:
	for key: String in Dossier.BUSES:
		var slider: HSlider = list.get_node(key.capitalize())
		slider.value = Dossier.option(key)
		slider.value_changed.connect(_set_volume.bind(key))
	_label_rings()


func _set_volume(value: float, key: String) -> void:
	Dossier.set_option(key, value)
	Jukebox.cue("click", -6.0)


func _label_rings() -> void:
	%Rings.text = "NOISE RINGS: " + ("ON" if Dossier.option("rings") else "OFF")


func _on_rings() -> void:
	Dossier.set_option("rings", not Dossier.option("rings"))
	_label_rings()
