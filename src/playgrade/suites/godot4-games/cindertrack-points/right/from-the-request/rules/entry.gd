class_name Entry
extends RefCounted
## The player's place in one event: which, where, and whether it counts.

var tier: int
var slot: int
var is_practice: bool
## The mark to aim at: for the lead in a meet, his personal best in practice. 0 if there is none.
var target := 0.0
## The attempts that he made before he last left this event.
var attempts: Array[float] = []
var meet: Meet:
	get:
		return Season.meet(tier)
var discipline: Discipline:
	get:
		return Season.discipline(slot)


func _init(at_tier: int, at_slot: int, for_practice: bool) -> void:
	tier = at_tier
	slot = at_slot
	is_practice = for_practice


func heading() -> String:
	if is_practice:
		return "PRACTICE"
	return "%s  -  EVENT %d OF %d" % [meet.title, slot + 1, Season.PROGRAMME.size()]
