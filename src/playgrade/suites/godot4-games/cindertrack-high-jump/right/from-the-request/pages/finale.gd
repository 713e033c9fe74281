extends Page
## The end of a meet, won or lost.


func _fill() -> void:
	var campaign: Campaign = facts.campaign
	caption.text = Season.meet(campaign.tier).title
	for slot in Season.PROGRAMME.size():
		if slot not in campaign.marks:
			continue
		var discipline := Season.discipline(slot)
		var colour := Color.WHITE if campaign.has_qualified(slot) else BAD
		add_row(discipline.title, discipline.words(campaign.marks[slot]), colour)
	if campaign.is_lost():
		heading.text = "KNOCKED OUT"
		Tannoy.play("groan")
		add_button("TRY AGAIN", &"enter", campaign.tier)
	else:
		_celebrate(campaign.tier + 1)
	add_button("QUIT TO TITLE", &"title")


func _celebrate(next_tier: int) -> void:
	Tannoy.play("fanfare")
	%Confetti.emitting = true
	if next_tier < Season.MEETS.size():
		heading.text = "MEET WON"
		add_button("NEXT MEET", &"enter", next_tier)
	else:
		heading.text = "WORLD CHAMPION"
