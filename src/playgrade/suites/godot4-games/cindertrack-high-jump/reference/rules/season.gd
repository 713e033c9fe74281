class_name Season
extends RefCounted
## The fixed facts of the year: what is contested, where, and by whom.

const PROGRAMME: Array[String] = ["sprint", "long_jump", "high_jump", "hurdles", "javelin"]
## The order of the lists in files that were saved before marks had names.
const FIRST_PROGRAMME: Array[String] = ["sprint", "long_jump", "hurdles", "javelin"]
const MEETS: Array[String] = ["county", "national", "world"]
const RIVALS: Array[String] = ["okafor", "lindqvist", "tanaka"]

static var _loaded := {}


static func discipline(slot: int) -> Discipline:
	return _fetch("res://data/disciplines/%s.tres" % PROGRAMME[slot])


static func meet(tier: int) -> Meet:
	return _fetch("res://data/meets/%s.res" % MEETS[tier])


static func rival(lane: int) -> Rival:
	return _fetch("res://data/rivals/%s.tres" % RIVALS[lane])


## Marks as they are saved, from marks by slot.
static func by_name(marks: Dictionary) -> Dictionary:
	var named := {}
	for slot: int in marks:
		named[PROGRAMME[slot]] = marks[slot]
	return named


## Marks by slot, from marks as they are or once were saved.
static func by_slot(saved: Variant) -> Dictionary:
	var marks := {}
	if saved is Array:
		for index: int in saved.size():
			marks[PROGRAMME.find(FIRST_PROGRAMME[index])] = saved[index]
	else:
		for event: String in saved:
			marks[PROGRAMME.find(event)] = saved[event]
	return marks


static func _fetch(path: String) -> Resource:
	if path not in _loaded:
		_loaded[path] = load(path)
	return _loaded[path]
