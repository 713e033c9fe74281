class_name Season
extends RefCounted
## The fixed facts of the year: what is contested, where, and by whom.

const PROGRAMME: Array[String] = ["sprint", "long_jump", "high_jump", "hurdles", "javelin"]
## The order of the lists in saves from before the high jump.
const OLD_PROGRAMME: Array[String] = ["sprint", "long_jump", "hurdles", "javelin"]
const MEETS: Array[String] = ["county", "national", "world"]
const RIVALS: Array[String] = ["okafor", "lindqvist", "tanaka"]

static var _loaded := {}


static func discipline(slot: int) -> Discipline:
	return _fetch("res://data/disciplines/%s.tres" % PROGRAMME[slot])


static func meet(tier: int) -> Meet:
	return _fetch("res://data/meets/%s.res" % MEETS[tier])


static func rival(lane: int) -> Rival:
	return _fetch("res://data/rivals/%s.tres" % RIVALS[lane])


## Marks are saved under their events' names, so that the programme can change.
static func marks_to_data(marks: Dictionary[int, float]) -> Dictionary:
	var data := {}
	for slot in marks:
		data[PROGRAMME[slot]] = marks[slot]
	return data


## Saved marks by slot, whether they were kept by name or in an old list.
static func marks_from_data(data: Variant) -> Dictionary[int, float]:
	var marks: Dictionary[int, float] = {}
	if data is Array:
		for index in mini(data.size(), OLD_PROGRAMME.size()):
			marks[PROGRAMME.find(OLD_PROGRAMME[index])] = float(data[index])
	elif data is Dictionary:
		for slot in PROGRAMME.size():
			if PROGRAMME[slot] in data:
				marks[slot] = float(data[PROGRAMME[slot]])
	return marks


static func _fetch(path: String) -> Resource:
	if path not in _loaded:
		_loaded[path] = load(path)
	return _loaded[path]
