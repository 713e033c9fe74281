class_name Campaign
extends RefCounted
## A meet that the player is part of the way through.

var tier := 0
## By slot. A meet begun before the high jump was added can have a gap.
var marks := {}
## The moment at which he left the next event, packed; empty if it has not begun.
var moment := ""


static func from_data(data: Dictionary) -> Campaign:
	var campaign := Campaign.new()
	campaign.tier = clampi(int(data.get("tier", 0)), 0, Season.MEETS.size() - 1)
	campaign.marks = Season.by_slot(data.get("marks", []))
	campaign.moment = data.get("moment", "")
	return campaign


func to_data() -> Dictionary:
	return {"tier": tier, "marks": Season.by_name(marks), "moment": moment}


func next_entry() -> Entry:
	var slot := 0
	while slot in marks:
		slot += 1
	return Entry.new(tier, slot, false)


func has_qualified(slot: int) -> bool:
	return Season.discipline(slot).reaches(marks[slot], Season.meet(tier).standards[slot])


func is_lost() -> bool:
	return not marks.keys().all(has_qualified)


func is_over() -> bool:
	return is_lost() or marks.size() >= Season.PROGRAMME.size()
