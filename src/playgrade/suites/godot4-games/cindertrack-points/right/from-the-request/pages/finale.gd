extends Page
## The end of a meet, with a medal or without.


func _fill() -> void:
	var campaign: Campaign = facts.campaign
	var medal := campaign.medal()
	var is_last_meet := campaign.tier + 1 >= Season.MEETS.size()
	caption.text = Season.meet(campaign.tier).title
	if medal == Medal.NONE:
		heading.text = "NO MEDAL"
		Tannoy.play("groan")
	else:
		_celebrate(medal)
	if is_last_meet and medal == Medal.GOLD:
		add_line("WORLD CHAMPION", GOOD)
	for slot in campaign.marks.size():
		var discipline := Season.discipline(slot)
		add_row(discipline.title, discipline.words(campaign.marks[slot]))
	add_row("TOTAL", str(campaign.total()), ACCENT)
	if Medal.opens_next_meet(medal) and not is_last_meet:
		add_button("NEXT MEET", &"enter", campaign.tier + 1)
	else:
		add_button("TRY AGAIN", &"enter", campaign.tier)
	add_button("QUIT TO TITLE", &"title")


func _celebrate(medal: int) -> void:
	heading.text = "%s MEDAL" % Medal.WORDS[medal]
	var picture := MedalPicture.new()
	picture.colour = Medal.COLOURS[medal]
	rows.add_child(picture)
	Tannoy.play("fanfare")
	%Confetti.emitting = true
