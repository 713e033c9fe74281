extends Page

@onready var _units: Button = %Units
@onready var _ghost: Button = %Ghost


func _fill() -> void:
	_bind(%Music, "music")
	_bind(%Effects, "effects")
	_units.pressed.connect(_swap.bind("in_feet"))
	_ghost.pressed.connect(_swap.bind("has_ghost"))
	_show_choices()
	add_button("BACK", &"back")


func _bind(slider: HSlider, key: String) -> void:
	slider.value = Prefs.get(key)
	slider.value_changed.connect(_on_slid.bind(key))


func _on_slid(value: float, key: String) -> void:
	Prefs.choose(key, value)


func _swap(key: String) -> void:
	Prefs.choose(key, not Prefs.get(key))
	_show_choices()


func _show_choices() -> void:
	_units.text = "UNITS: FEET" if Prefs.in_feet else "UNITS: METRIC"
	_ghost.text = "GHOST: ON" if Prefs.has_ghost else "GHOST: OFF"
