extends Menu
## Volumes and display options.

signal closed

@onready var _music: HSlider = %Music
@onready var _effects: HSlider = %Effects
@onready var _shake: CheckButton = %Shake
@onready var _fullscreen: CheckButton = %Fullscreen


func _ready() -> void:
	super()
	_music.value = Settings.read("music")
	_effects.value = Settings.read("effects")
	_shake.button_pressed = Settings.read("shake")
	_fullscreen.button_pressed = Settings.read("fullscreen")
	_music.value_changed.connect(_store.bind("music"))
	_effects.value_changed.connect(_store.bind("effects"))
	_shake.toggled.connect(_store.bind("shake"))
	_fullscreen.toggled.connect(_store.bind("fullscreen"))


func _unhandled_input(event: InputEvent) -> void:
	if visible and event.is_action_pressed(&"pause"):
		get_viewport().set_input_as_handled()
		_on_back_pressed()


func _store(value: Variant, option: String) -> void:
	Settings.write(option, value)
	Audio.play(&"tick")


func _on_back_pressed() -> void:
	hide()
	closed.emit()
