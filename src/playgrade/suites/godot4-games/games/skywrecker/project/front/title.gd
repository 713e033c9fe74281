extends Node


## The first screen.
func _ready() -> void:
	%Play.pressed.connect(Doors.go.bind(Doors.BOARD))
	%Settings.pressed.connect(_open_settings)
	%Quit.pressed.connect(get_tree().quit)
	$SettingsSheet.closed.connect(_show_menu)
	_show_menu()


func _show_menu() -> void:
	%Menu.show()
	%Play.grab_focus()


func _open_settings() -> void:
	%Menu.hide()
	$SettingsSheet.open()
