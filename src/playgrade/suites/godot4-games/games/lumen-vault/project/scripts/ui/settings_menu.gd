extends Menu
## Ties each slider and switch to the game manager's setting of the same key.

@export var sliders: Dictionary[StringName, NodePath] = {}
@export var switches: Dictionary[StringName, NodePath] = {}


func _ready() -> void:
	super()
	for key in sliders:
		var slider: Slider = get_node(sliders[key])
		slider.value_changed.connect(_on_slider_moved.bind(key))
	for key in switches:
		var switch: Button = get_node(switches[key])
		switch.toggled.connect(_on_switch_toggled.bind(key))


func _refresh() -> void:
	for key in sliders:
		var slider: Slider = get_node(sliders[key])
		slider.set_value_no_signal(GameManager.get(key))
	for key in switches:
		var switch: Button = get_node(switches[key])
		switch.set_pressed_no_signal(GameManager.get(key))
		switch.text = "On" if switch.button_pressed else "Off"


func _on_slider_moved(value: float, key: StringName) -> void:
	GameManager.change_setting(key, value)
	if key == &"effects_volume":
		AudioManager.play(&"click")


func _on_switch_toggled(on: bool, key: StringName) -> void:
	GameManager.change_setting(key, on)
	_refresh()
