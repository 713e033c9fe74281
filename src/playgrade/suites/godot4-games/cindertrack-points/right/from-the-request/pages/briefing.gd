extends Page
## Shown before each event.


func _fill() -> void:
	var entry: Entry = facts.entry
	var discipline := entry.discipline
	heading.text = discipline.title
	caption.text = entry.heading()
	%Pictogram.texture = discipline.pictogram
	%Coaching.text = discipline.coaching
	if not entry.is_practice:
		if entry.target > 0.0:
			add_row("TO LEAD", discipline.words(entry.target), ACCENT)
		else:
			add_line("LEAD IS SAFE", GOOD)
	add_row("PERSONAL BEST", discipline.words(Club.bests[entry.slot]))
	add_button("START", &"start")
	add_button("QUIT TO TITLE", &"title")
