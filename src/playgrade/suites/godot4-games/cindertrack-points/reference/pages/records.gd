extends Page


func _fill() -> void:
	for slot in Season.PROGRAMME.size():
		var discipline := Season.discipline(slot)
		add_row(discipline.title, discipline.words(Club.bests[slot]))
	for tier in Season.MEETS.size():
		var honours := "" if Club.medals[tier] == Medal.NONE else Medal.NAMES[Club.medals[tier]]
		if Club.totals[tier] > 0:
			honours += "  %d" % Club.totals[tier]
		add_row(Season.meet(tier).title, honours if honours else "-", ACCENT)
	add_button("BACK", &"back")
