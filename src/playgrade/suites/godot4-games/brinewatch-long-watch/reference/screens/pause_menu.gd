extends Control
## Stops the battle. It runs while the tree is paused.

@onready var _battle: Battle = owner


func _ready() -> void:
	var shell := Shell.of(self)
	%Resume.pressed.connect(close)
	%Restart.pressed.connect(shell.show_battle.bind(_battle.coast_index))
	%Options.pressed.connect($OptionsSheet.show)
	%Save.pressed.connect(_save_and_quit)
	%GiveUp.pressed.connect(_give_up)
	$OptionsSheet.visibility_changed.connect(_on_sheet_toggled)


func _unhandled_input(event: InputEvent) -> void:
	if not event.is_action_pressed(&"pause"):
		return
	if visible:
		close()
	else:
		open()


func open() -> void:
	if not _battle.is_over:
		%Save.visible = _battle.takes_orders()
		show()
		get_tree().paused = true


func close() -> void:
	hide()
	get_tree().paused = false


func _save_and_quit() -> void:
	Logbook.write(_battle.chronicle.save())
	Shell.of(self).show_title()


func _give_up() -> void:
	Logbook.erase()
	Shell.of(self).show_chart()


func _on_sheet_toggled() -> void:
	$Centre.visible = not $OptionsSheet.visible
