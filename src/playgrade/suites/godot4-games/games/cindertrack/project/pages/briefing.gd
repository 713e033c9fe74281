extends Page
## Shown before each event.


func _fill() -> void:
	var entry: Entry = facts.entry
	var discipline := entry.discipline
	heading.text = discipline.title
	caption.text = entry.heading()
	%Pictogram.texture = discipline.pictogram
	%Coaching.text = discipline.coaching
	add_row("QUALIFY", discipline.words(entry.standard), ACCENT)
	add_row("PERSONAL BEST", discipline.words(Club.bests[entry.slot]))
	add_button("START", &"start")
	add_button("QUIT TO TITLE", &"title")
