extends Page


func _fill() -> void:
	for slot in Season.PROGRAMME.size():
		var discipline := Season.discipline(slot)
		add_row(discipline.title, discipline.words(Club.bests[slot]))
	for tier in Season.MEETS.size():
		add_row(Season.meet(tier).title, _honours(tier), ACCENT)
	add_button("BACK", &"back")


func _honours(tier: int) -> String:
	var words := PackedStringArray()
	if Club.medals[tier] != Medal.NONE:
		words.append(Medal.WORDS[Club.medals[tier]])
	if Club.totals[tier] != Club.NO_TOTAL:
		words.append(str(Club.totals[tier]))
	return " ".join(words)
