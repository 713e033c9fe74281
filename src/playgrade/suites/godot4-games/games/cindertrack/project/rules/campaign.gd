class_name Campaign
extends RefCounted
## A meet that the player is part of the way through.

var tier := 0
var marks: Array[float] = []


static func from_data(data: Dictionary) -> Campaign:
	var campaign := Campaign.new()
	campaign.tier = clampi(int(data.get("tier", 0)), 0, Season.MEETS.size() - 1)
	for mark: float in data.get("marks", []):
		campaign.marks.append(mark)
	return campaign


func to_data() -> Dictionary:
	return {"tier": tier, "marks": marks}


func next_entry() -> Entry:
	return Entry.new(tier, marks.size(), false)


func has_qualified(slot: int) -> bool:
	return Season.discipline(slot).reaches(marks[slot], Season.meet(tier).standards[slot])


func is_lost() -> bool:
	return not marks.is_empty() and not has_qualified(marks.size() - 1)


func is_over() -> bool:
	return is_lost() or marks.size() >= Season.PROGRAMME.size()
