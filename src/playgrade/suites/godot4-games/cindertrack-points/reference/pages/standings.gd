extends Page
## Shown after each result in a meet.


func _fill() -> void:
	var entry: Entry = facts.entry
	caption.text = entry.heading()
	for standing in Standings.table(facts.campaign):
		var colour := ACCENT if standing.who == Standings.PLAYER else Color.WHITE
		var row := HBoxContainer.new()
		row.add_child(_cell(str(standing.place), 24, colour))
		row.add_child(_cell(standing.who, 120, colour))
		row.add_child(_cell(entry.discipline.words(standing.mark), 120, colour))
		row.add_child(_cell(str(standing.total), 44, colour))
		rows.add_child(row)
	add_button("NEXT", &"carry_on")


func _cell(words: String, width: float, colour: Color) -> Label:
	var cell := _label(words, colour)
	cell.custom_minimum_size.x = width
	return cell
