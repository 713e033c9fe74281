class_name Entry
extends RefCounted
## The player's place in one event: which, where, and whether it counts.

var tier: int
var slot: int
var is_practice: bool
var meet: Meet:
	get:
		return Season.meet(tier)
var discipline: Discipline:
	get:
		return Season.discipline(slot)
## The mark to aim at, or 0 if there is none.
var target: float:
	get:
		return Club.bests[slot] if is_practice else Standings.mark_to_lead(Club.campaign)


func _init(at_tier: int, at_slot: int, for_practice: bool) -> void:
	tier = at_tier
	slot = at_slot
	is_practice = for_practice


func heading() -> String:
	if is_practice:
		return "PRACTICE"
	return "%s  -  EVENT %d OF %d" % [meet.title, slot + 1, Season.PROGRAMME.size()]


func target_words() -> String:
	if is_practice:
		return "PERSONAL BEST %s" % discipline.words(target)
	return "TO LEAD %s" % discipline.words(target) if target > 0.0 else "LEAD IS SAFE"
