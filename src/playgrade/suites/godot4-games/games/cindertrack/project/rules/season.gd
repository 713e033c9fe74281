class_name Season
extends RefCounted
## The fixed facts of the year: what is contested, where, and by whom.

const PROGRAMME: Array[String] = ["sprint", "long_jump", "hurdles", "javelin"]
const MEETS: Array[String] = ["county", "national", "world"]
const RIVALS: Array[String] = ["okafor", "lindqvist", "tanaka"]

static var _loaded := {}


static func discipline(slot: int) -> Discipline:
	return _fetch("res://data/disciplines/%s.tres" % PROGRAMME[slot])


static func meet(tier: int) -> Meet:
	return _fetch("res://data/meets/%s.res" % MEETS[tier])


static func rival(lane: int) -> Rival:
	return _fetch("res://data/rivals/%s.tres" % RIVALS[lane])


static func _fetch(path: String) -> Resource:
	if path not in _loaded:
		_loaded[path] = load(path)
	return _loaded[path]
