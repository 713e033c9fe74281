class_name Wave
extends Resource
## The squads that one sounding of the horn sends.

@export var squads: Array[Squad] = []


## Each creep's time, kind and road, earliest first.
func timetable() -> Array[Dictionary]:
	var entries: Array[Dictionary] = []
	for squad in squads:
		for index in squad.count:
			var time := squad.delay + index * squad.gap
			var place := entries.size()
			while place > 0 and entries[place - 1].time > time:
				place -= 1
			entries.insert(place, {"time": time, "creep": squad.creep, "road": squad.road})
	return entries


## Such as "6 Crab, 2 Gull".
func summary() -> String:
	var counts: Dictionary[StringName, int] = {}
	for squad in squads:
		counts[squad.creep] = counts.get(squad.creep, 0) + squad.count
	var parts := PackedStringArray()
	for id in counts:
		parts.append("%d %s" % [counts[id], Catalogue.creep(id).title])
	return ", ".join(parts)
