extends Page

@onready var _units: Button = %Units


func _fill() -> void:
	_bind(%Music, "music")
	_bind(%Effects, "effects")
	_units.pressed.connect(_swap_units)
	_show_units()
	add_button("BACK", &"back")


func _bind(slider: HSlider, key: String) -> void:
	slider.value = Prefs.get(key)
	slider.value_changed.connect(_on_slid.bind(key))


func _on_slid(value: float, key: String) -> void:
	Prefs.choose(key, value)


func _swap_units() -> void:
	Prefs.choose("in_feet", not Prefs.in_feet)
	_show_units()


func _show_units() -> void:
	_units.text = "UNITS: FEET" if Prefs.in_feet else "UNITS: METRIC"
