extends Menu
## Stops the game and lists the controls.

signal suspend_requested

const BOUGHT := {&"boomerang": "I: BOOMERANG", &"hourglass": "U: HOURGLASS"}

@onready var _page: Control = %Page
@onready var _settings: Menu = %SettingsMenu
@onready var _controls: Label = %Controls
@onready var _basics := _controls.text


func _unhandled_input(event: InputEvent) -> void:
	if not event.is_action_pressed(&"pause") or Stage.busy:
		return
	if visible:
		_on_resume_pressed()
	elif not get_tree().paused and Progress.state.health > 0:
		get_tree().paused = true
		open()


func open() -> void:
	_controls.text = _basics
	for id: StringName in BOUGHT:
		if Progress.owns(id):
			_controls.text += "\n" + BOUGHT[id]
	super()


func _on_resume_pressed() -> void:
	hide()
	get_tree().paused = false


func _on_settings_pressed() -> void:
	_page.hide()
	_settings.open()


func _on_settings_closed() -> void:
	_page.show()
	open()


func _on_suspend_pressed() -> void:
	suspend_requested.emit()


func _on_title_pressed() -> void:
	Stage.show_title()
