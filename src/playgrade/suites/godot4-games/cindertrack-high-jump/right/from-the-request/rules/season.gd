class_name Season
extends RefCounted
## The fixed facts of the year: what is contested, where, and by whom.

const PROGRAMME: Array[String] = ["sprint", "long_jump", "high_jump", "hurdles", "javelin"]
## Saves from before the high jump list their marks in this order, without names.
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


## Reads saved marks, whether they are named or in an old list.
static func by_slot(saved: Variant) -> Dictionary[int, float]:
	var marks: Dictionary[int, float] = {}
	if saved is Array:
		for index in mini(saved.size(), OLD_PROGRAMME.size()):
			marks[PROGRAMME.find(OLD_PROGRAMME[index])] = float(saved[index])
	elif saved is Dictionary:
		for slot in PROGRAMME.size():
			if PROGRAMME[slot] in saved:
				marks[slot] = float(saved[PROGRAMME[slot]])
	return marks


static func _fetch(path: String) -> Resource:
	if path not in _loaded:
		_loaded[path] = load(path)
	return _loaded[path]
