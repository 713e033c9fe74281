extends Page
## The table, after each event of a meet.


func _fill() -> void:
	var entry: Entry = facts.entry
	var campaign: Campaign = facts.campaign
	caption.text = entry.heading()
	for line in campaign.standings():
		var colour := ACCENT if line.is_player else Color.WHITE
		var row := HBoxContainer.new()
		_add_cell(row, str(line.place), colour, 18.0, HORIZONTAL_ALIGNMENT_LEFT)
		var surname := _add_cell(row, line.surname, colour, 0.0, HORIZONTAL_ALIGNMENT_LEFT)
		surname.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		_add_cell(row, entry.discipline.words(line.mark), colour, 100.0, HORIZONTAL_ALIGNMENT_RIGHT)
		_add_cell(row, str(line.total), colour, 56.0, HORIZONTAL_ALIGNMENT_RIGHT)
		rows.add_child(row)
	add_button("NEXT", &"next")


func _add_cell(
	row: HBoxContainer, words: String, colour: Color, width: float, side: HorizontalAlignment
) -> Label:
	var cell := _label(words, colour)
	cell.custom_minimum_size.x = width
	cell.horizontal_alignment = side
	row.add_child(cell)
	return cell
