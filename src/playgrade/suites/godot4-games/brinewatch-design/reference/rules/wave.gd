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
			entries.append({"time": time, "creep": squad.creep, "road": squad.road})
	entries.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a.time < b.time)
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
