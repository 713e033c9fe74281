class_name Recorder
extends RefCounted
## Captures a moment of play as bytes, and puts the game back to one. Use it between physics frames.
##
## A moment holds the adventure, the choice of music, and each thing in the level, in order. A thing
## is known by its path; if it has gone since, it is made again from its scene.

var _level: Level
var _ledgers: Dictionary[int, Ledger] = {}


func _init(level: Level) -> void:
	_level = level


func capture() -> PackedByteArray:
	var things := {}
	var ledgers: Dictionary[int, Ledger] = {}
	for node in _contents():
		if _is_passing(node):
			continue
		var ledger := _ledger(node)
		ledgers[node.get_instance_id()] = ledger
		things[String(_level.get_path_to(node))] = {
			"scene": node.scene_file_path,
			"placed": node.owner == _level,
			"entry": ledger.read() if ledger else [],
		}
	_ledgers = ledgers
	return var_to_bytes(
		{"state": Progress.state.to_dictionary(), "tune": Audio.tune(), "things": things}
	)


func restore(bytes: PackedByteArray) -> void:
	var moment: Dictionary = bytes_to_var(bytes)
	var things: Dictionary = moment["things"]
	Progress.state = SaveData.from_dictionary(moment["state"])
	Audio.play_music(load(moment["tune"]) if moment["tune"] else null)
	Events.time_jumped.emit()
	_clear_all_but(things)
	var written: Array[Ledger] = []
	for path: String in things:
		var node := _level.get_node_or_null(path)
		if node == null:
			node = _remake(path, things[path])
		# Things act in the order in which they stand, so that is put back too.
		node.get_parent().move_child(node, -1)
		var ledger := _ledger(node)
		if ledger:
			ledger.write(things[path]["entry"])
			written.append(ledger)
	for ledger in written:
		ledger.settle()
	Events.inventory_changed.emit()


## The scenes that stand in the level, and the plain nodes that group them.
func _contents() -> Array[Node]:
	var found: Array[Node] = []
	_collect(_level.decor, found)
	_collect(_level.actors, found)
	return found


func _collect(parent: Node, found: Array[Node]) -> void:
	for child in parent.get_children():
		found.append(child)
		if child.scene_file_path.is_empty():
			_collect(child, found)


func _is_passing(node: Node) -> bool:
	return node is CPUParticles2D or node.is_queued_for_deletion()


## Null for a node that only groups others.
func _ledger(node: Node) -> Ledger:
	if node.scene_file_path.is_empty():
		return null
	var id := node.get_instance_id()
	if not _ledgers.has(id):
		_ledgers[id] = Ledger.new(node)
	return _ledgers[id]


func _clear_all_but(things: Dictionary) -> void:
	for node in _contents():
		if node.scene_file_path.is_empty():
			continue
		var thing: Dictionary = things.get(String(_level.get_path_to(node)), {})
		if _is_passing(node) or thing.get("scene") != node.scene_file_path:
			node.get_parent().remove_child(node)
			node.queue_free()


func _remake(path: String, thing: Dictionary) -> Node:
	var node := (load(thing["scene"]) as PackedScene).instantiate() if thing["scene"] else Node2D.new()
	node.name = path.get_file()
	_level.get_node(path.get_base_dir()).add_child(node)
	if thing["placed"]:
		node.owner = _level
	return node
