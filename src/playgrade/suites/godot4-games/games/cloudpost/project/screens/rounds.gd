extends Screen
## Lets the player go back to any round that is open, and shows how each has gone.


func _fill() -> void:
	for index in %Rows.get_child_count():
		var row := %Rows.get_child(index)
		var button: Button = row.get_node("Choose")
		button.text = Atlas.ROUNDS[index].title
		button.disabled = index >= app.postbag.open
		button.pressed.connect(app.start_round.bind(Atlas.ROUNDS[index].id))
		row.get_node("Record").text = "LOCKED" if button.disabled else _record(index)


func _record(index: int) -> String:
	var best: float = app.postbag.best[index]
	var time := Atlas.spell_time(best) if best > 0.0 else "-:--.--"
	return "%d/%d  %s" % [app.postbag.stamps_in(index), Atlas.STAMPS_A_ROUND, time]
