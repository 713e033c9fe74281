class_name Standings
extends RefCounted
## Who is where in a meet.

const PLAYER := "YOU"


static func total(marks: Array) -> int:
	var sum := 0
	for slot in marks.size():
		sum += Season.discipline(slot).points(marks[slot])
	return sum


## The totals of the three rivals after that many events.
static func rival_totals(tier: int, events: int) -> Array[int]:
	var totals: Array[int] = []
	for lane in Season.RIVALS.size():
		totals.append(total(Season.rival(lane).marks[tier].slice(0, events)))
	return totals


## Equal totals share the better place.
static func place(campaign: Campaign, points: int) -> int:
	var totals := rival_totals(campaign.tier, campaign.marks.size())
	totals.append(total(campaign.marks))
	return 1 + totals.filter(func(other: int) -> bool: return other > points).size()


## A row for each athlete, best first.
static func table(campaign: Campaign) -> Array[Dictionary]:
	var rows: Array[Dictionary] = [_row(campaign, PLAYER, campaign.marks)]
	for lane in Season.RIVALS.size():
		var rival := Season.rival(lane)
		var marks: Array = rival.marks[campaign.tier].slice(0, campaign.marks.size())
		rows.append(_row(campaign, rival.surname, marks))
	rows.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a.total > b.total)
	return rows


## The least mark in the next event that leaves the player alone in front; 0 if he needs none.
static func mark_to_lead(campaign: Campaign) -> float:
	var slot := campaign.marks.size()
	var needed: int = rival_totals(campaign.tier, slot + 1).max() + 1 - total(campaign.marks)
	return Season.discipline(slot).mark_for(needed) if needed > 0 else 0.0


static func _row(campaign: Campaign, who: String, marks: Array) -> Dictionary:
	var points := total(marks)
	return {"who": who, "mark": marks[-1], "total": points, "place": place(campaign, points)}
