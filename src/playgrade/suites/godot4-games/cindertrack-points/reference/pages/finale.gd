extends Page
## The end of a meet.


func _fill() -> void:
	var campaign: Campaign = facts.campaign
	var medal := Medal.won_in(campaign)
	heading.text = "%s MEDAL" % Medal.NAMES[medal]
	caption.text = Season.meet(campaign.tier).title
	for slot in campaign.marks.size():
		var discipline := Season.discipline(slot)
		add_row(discipline.title, discipline.words(campaign.marks[slot]))
	add_row("TOTAL", str(Standings.total(campaign.marks)), ACCENT)
	%Medal.visible = medal != Medal.NONE
	%Medal.modulate = Medal.COLOURS[medal]
	%Confetti.emitting = medal == Medal.GOLD
	Tannoy.play("groan" if medal == Medal.NONE else "fanfare")
	if medal >= Medal.SILVER and campaign.tier + 1 < Season.MEETS.size():
		add_button("NEXT MEET", &"enter", campaign.tier + 1)
	else:
		add_button("TRY AGAIN", &"enter", campaign.tier)
	add_button("QUIT TO TITLE", &"title")
