extends Page

@onready var _units: Button = %Units
@onready var _ghost: Button = %GhostSwitch


func _fill() -> void:
	_bind(%Music, "music")
	_bind(%Effects, "effects")
	_units.pressed.connect(_swap_units)
	_show_units()
	_ghost.pressed.connect(_swap_ghost)
	_show_ghost()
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


func _swap_ghost() -> void:
	Prefs.choose("show_ghost", not Prefs.show_ghost)
	_show_ghost()


func _show_ghost() -> void:
	_ghost.text = "GHOST: ON" if Prefs.show_ghost else "GHOST: OFF"
