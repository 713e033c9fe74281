class_name Campaign
extends RefCounted
## A meet that the player is part of the way through.

var tier := 0
## By slot, for the events contested. A meet from an old save may have a gap at the high jump.
var marks: Dictionary[int, float] = {}
## What the event under way has asked to have remembered.
var progress := {}


static func from_data(data: Dictionary) -> Campaign:
	var campaign := Campaign.new()
	campaign.tier = clampi(int(data.get("tier", 0)), 0, Season.MEETS.size() - 1)
	campaign.marks = Season.marks_from_data(data.get("marks"))
	if data.get("progress") is Dictionary:
		campaign.progress = data["progress"]
	return campaign


func to_data() -> Dictionary:
	return {"tier": tier, "marks": Season.marks_to_data(marks), "progress": progress}


## The earliest event not yet contested.
func next_entry() -> Entry:
	var slot := 0
	while slot in marks:
		slot += 1
	return Entry.new(tier, slot, false)


## The slots that have marks, in the order of the programme.
func contested() -> Array[int]:
	var slots: Array[int] = []
	slots.assign(marks.keys())
	slots.sort()
	return slots


func has_qualified(slot: int) -> bool:
	return Season.discipline(slot).reaches(marks[slot], Season.meet(tier).standards[slot])


func is_lost() -> bool:
	return not contested().all(has_qualified)


func is_over() -> bool:
	return is_lost() or marks.size() >= Season.PROGRAMME.size()
