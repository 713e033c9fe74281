extends Control
## The choice of coast.

const CARD := preload("res://screens/coast_card.tscn")


func _ready() -> void:
	for index in Catalogue.COASTS.size():
		var card := CARD.instantiate()
		card.coast_index = index
		%Cards.add_child(card)
	%Total.text = "Stars %d / %d" % [Profile.total_stars(), 3 * Catalogue.COASTS.size()]
	%Back.pressed.connect(Shell.of(self).show_title)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"pause"):
		Shell.of(self).show_title()
