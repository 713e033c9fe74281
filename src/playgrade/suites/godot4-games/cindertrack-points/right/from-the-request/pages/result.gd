extends Page
## Shown after each event.


func _fill() -> void:
	var entry: Entry = facts.entry
	var discipline := entry.discipline
	heading.text = discipline.title
	caption.text = entry.heading()
	add_row("YOUR MARK", discipline.words(facts.mark), ACCENT)
	add_row("POINTS", str(discipline.points(facts.mark)))
	if facts.remark:
		add_line(facts.remark, BAD)
	if facts.is_best:
		add_line("NEW PERSONAL BEST", GOOD)
	add_button("NEXT", &"next" if entry.is_practice else &"standings")
