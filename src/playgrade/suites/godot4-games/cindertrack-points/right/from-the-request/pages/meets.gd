extends Page
## Each meet opens when the one before it has brought gold or silver.


func _fill() -> void:
	for tier in Season.MEETS.size():
		var meet := Season.meet(tier)
		var words := meet.title
		if Club.medals[tier] != Medal.NONE:
			words += " - %s" % Medal.WORDS[Club.medals[tier]]
		var button := add_button(words, &"enter", tier)
		button.disabled = not Club.is_open(tier)
		button.focus_entered.connect(_describe.bind(meet))
		button.mouse_entered.connect(_describe.bind(meet))
	add_button("BACK", &"back")
	if Club.campaign:
		add_line("Entering a meet gives up the one under way.", ACCENT)


func _describe(meet: Meet) -> void:
	caption.text = meet.blurb
