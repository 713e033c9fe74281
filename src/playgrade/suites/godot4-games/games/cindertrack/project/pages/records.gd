extends Page


func _fill() -> void:
	for slot in Season.PROGRAMME.size():
		var discipline := Season.discipline(slot)
		add_row(discipline.title, discipline.words(Club.bests[slot]))
	add_row("MEETS WON", "%d OF %d" % [Club.meets_won, Season.MEETS.size()], ACCENT)
	add_button("BACK", &"back")
