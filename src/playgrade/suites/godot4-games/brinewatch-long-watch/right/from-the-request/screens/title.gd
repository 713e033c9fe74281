extends Control
## The first screen.


func _ready() -> void:
	var shell := Shell.of(self)
	%Continue.visible = SavedBattle.exists()
	%Continue.pressed.connect(shell.continue_battle)
	%Play.pressed.connect(shell.show_chart)
	%Almanac.pressed.connect(shell.show_almanac)
	%Options.pressed.connect($OptionsSheet.show)
	%Quit.pressed.connect(get_tree().quit)
	$OptionsSheet.visibility_changed.connect(_on_sheet_toggled)


func _on_sheet_toggled() -> void:
	$Menu.visible = not $OptionsSheet.visible
