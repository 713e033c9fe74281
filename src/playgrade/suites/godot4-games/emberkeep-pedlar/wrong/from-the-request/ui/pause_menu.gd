extends Menu
## Stops the game and lists the controls.

## The controls that are listed only once she owns the ware.
const WARE_CONTROLS := {&"boomerang": "I: BOOMERANG", &"hourglass": "U: HOURGLASS"}

@onready var _page: Control = %Page
@onready var _settings: Menu = %SettingsMenu
@onready var _controls: Label = %Controls
@onready var _basic_controls := _controls.text


func _unhandled_input(event: InputEvent) -> void:
	if not event.is_action_pressed(&"pause"):
		return
	if visible:
		_on_resume_pressed()
	elif not Stage.busy and not get_tree().paused and Progress.state.health > 0:
		get_tree().paused = true
		open()


func open() -> void:
	_controls.text = _basic_controls
	for id: StringName in WARE_CONTROLS:
		if Progress.owns(id):
			_controls.text += "\n" + WARE_CONTROLS[id]
	super()


func _on_resume_pressed() -> void:
	if Stage.leaving:
		return
	hide()
	get_tree().paused = false


func _on_settings_pressed() -> void:
	_page.hide()
	_settings.open()


func _on_settings_closed() -> void:
	_page.show()
	open()


func _on_title_pressed() -> void:
	Stage.show_title()


func _on_suspend_pressed() -> void:
	Events.suspend_requested.emit()
