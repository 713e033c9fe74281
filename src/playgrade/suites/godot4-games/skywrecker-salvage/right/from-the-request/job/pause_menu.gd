extends CanvasLayer
## Stops the job, and lists the controls.

@onready var _job: Job = get_parent()


func _ready() -> void:
	%Resume.pressed.connect(_resume)
	%Restart.pressed.connect(Firm.restart.bind(Firm.current))
	%Settings.pressed.connect(_open_settings)
	%ClockOff.pressed.connect(_clock_off)
	%Leave.pressed.connect(Doors.go.bind(Doors.BOARD))
	$SettingsSheet.closed.connect(_show_menu)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("pause") and not _job.over and not Doors.busy:
		_set_paused(not visible)
		get_viewport().set_input_as_handled()


func _resume() -> void:
	if not Doors.busy:
		_set_paused(false)


func _clock_off() -> void:
	if Doors.busy:
		return
	if _job.clock_off():
		Doors.go(Doors.BOARD)
	else:
		Speaker.play("buzzer")
		%Heading.text = "COULD NOT SAVE"


func _set_paused(paused: bool) -> void:
	get_tree().paused = paused
	visible = paused
	if paused:
		$SettingsSheet.hide()
		_show_menu()


func _show_menu() -> void:
	%Heading.text = "PAUSED"
	%Menu.show()
	%Resume.grab_focus()


func _open_settings() -> void:
	%Menu.hide()
	$SettingsSheet.open()
