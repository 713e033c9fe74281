class_name Campaign
extends RefCounted
## A meet that the player is part of the way through.

var tier := 0
var marks: Array[float] = []
## The attempts at the next event, as they would stand if he walked away now.
var card: Array[float] = []


static func from_data(data: Dictionary) -> Campaign:
	var campaign := Campaign.new()
	campaign.tier = clampi(int(data.get("tier", 0)), 0, Season.MEETS.size() - 1)
	campaign.marks.assign(data.get("marks", []))
	campaign.card.assign(data.get("card", []))
	return campaign


func to_data() -> Dictionary:
	return {"tier": tier, "marks": marks, "card": card}


func next_entry() -> Entry:
	return Entry.new(tier, marks.size(), false)


func has_attempts_left() -> bool:
	return card.size() < (1 if next_entry().discipline.is_timed else FieldEvent.ATTEMPTS)


func is_over() -> bool:
	return marks.size() >= Season.PROGRAMME.size()
