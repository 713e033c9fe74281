extends Page
## Shown after each event.


func _fill() -> void:
	var entry: Entry = facts.entry
	var discipline := entry.discipline
	heading.text = discipline.title
	caption.text = entry.heading()
	add_row("YOUR MARK", discipline.words(facts.mark), ACCENT)
	if facts.remark:
		add_line(facts.remark, BAD)
	if facts.is_best:
		add_line("NEW PERSONAL BEST", GOOD)
	if not entry.is_practice:
		_give_verdict(discipline.reaches(facts.mark, entry.standard))
	add_button("NEXT", &"next")
	if facts.mark > 0.0:
		add_button("REPLAY", &"replay")


func _give_verdict(has_qualified: bool) -> void:
	if has_qualified:
		add_line("QUALIFIED", GOOD)
	else:
		add_line("FAILED TO QUALIFY", BAD)
