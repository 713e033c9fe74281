class_name Campaign
extends RefCounted
## A meet that the player is part of the way through.

var tier := 0
## By slot, in the order that they were made. A meet from an older save may have a gap.
var marks: Dictionary[int, float] = {}
## The event that he left in the middle, as a parcel. Empty between events.
var moment := ""


static func from_data(data: Dictionary) -> Campaign:
	var campaign := Campaign.new()
	campaign.tier = clampi(int(data.get("tier", 0)), 0, Season.MEETS.size() - 1)
	campaign.marks = Season.by_slot(data.get("marks", {}))
	campaign.moment = data.get("moment", "")
	return campaign


func to_data() -> Dictionary:
	var named := {}
	for slot in marks:
		named[Season.PROGRAMME[slot]] = marks[slot]
	return {"tier": tier, "marks": named, "moment": moment}


## The earliest event that he has not contested.
func next_entry() -> Entry:
	var slot := 0
	while slot in marks:
		slot += 1
	return Entry.new(tier, slot, false)


func has_qualified(slot: int) -> bool:
	return Season.discipline(slot).reaches(marks[slot], Season.meet(tier).standards[slot])


func is_lost() -> bool:
	return not marks.is_empty() and not has_qualified(marks.keys().back())


func is_over() -> bool:
	return is_lost() or marks.size() >= Season.PROGRAMME.size()
