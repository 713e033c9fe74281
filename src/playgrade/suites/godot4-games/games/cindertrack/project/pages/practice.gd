extends Page
## Any event, at the best stadium that is open.


func _fill() -> void:
	for slot in Season.PROGRAMME.size():
		var discipline := Season.discipline(slot)
		var button := add_button(discipline.title, &"practise", slot)
		button.icon = discipline.pictogram
	add_button("BACK", &"back")
