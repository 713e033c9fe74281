class_name Catalogue
extends RefCounted
## Everything in the book, in the order in which menus show it.

const TOWERS: Array[StringName] = [
	&"harpoon", &"mortar", &"chiller", &"coil", &"beacon", &"bellows"
]
const CREEPS: Array[StringName] = [
	&"crab", &"eel", &"turtle", &"gull", &"jelly", &"polyp", &"kraken", &"otter", &"ragworm"
]
const COASTS: Array[StringName] = [
	&"shingle_cove", &"twin_creeks", &"kraken_point", &"otter_knot"
]

static var _pages: Dictionary[String, Resource] = {}


static func tower(id: StringName) -> TowerKind:
	return _page("res://book/towers/%s.tres" % id)


static func creep(id: StringName) -> CreepKind:
	return _page("res://book/creeps/%s.tres" % id)


static func coast(index: int) -> Coast:
	return _page("res://book/coasts/%s.res" % COASTS[index])


static func _page(path: String) -> Resource:
	if not _pages.has(path):
		_pages[path] = load(path)
	return _pages[path]
