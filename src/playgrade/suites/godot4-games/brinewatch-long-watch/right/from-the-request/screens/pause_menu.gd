extends Control
## Stops the battle. It runs while the tree is paused.

@onready var _battle: Battle = owner


func _ready() -> void:
	var shell := Shell.of(self)
	%Resume.pressed.connect(close)
	%Restart.pressed.connect(shell.show_battle.bind(_battle.coast_index))
	%Options.pressed.connect($OptionsSheet.show)
	%SaveAndQuit.visible = not _battle.is_replay()
	%SaveAndQuit.pressed.connect(_on_save_and_quit)
	%GiveUp.pressed.connect(_on_give_up)
	$OptionsSheet.visibility_changed.connect(_on_sheet_toggled)
	if _battle.start == Battle.Start.CONTINUED:
		await _battle.ready
		open()


func _unhandled_input(event: InputEvent) -> void:
	if not event.is_action_pressed(&"pause"):
		return
	if visible:
		close()
	else:
		open()


func open() -> void:
	if not _battle.is_over:
		show()
		get_tree().paused = true


func close() -> void:
	hide()
	get_tree().paused = false


func _on_save_and_quit() -> void:
	_battle.save()
	Shell.of(self).show_title()


func _on_give_up() -> void:
	_battle.give_up()
	Shell.of(self).show_chart()


func _on_sheet_toggled() -> void:
	$Centre.visible = not $OptionsSheet.visible
