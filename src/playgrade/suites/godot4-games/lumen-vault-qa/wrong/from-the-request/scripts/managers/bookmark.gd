class_name Bookmark
extends RefCounted
## The place at which the player left a chamber, kept on disk until that chamber
## is cleared or failed, or any is begun afresh. Whatever changes during play has a
## `capture_state` and a `restore_state`.

const PATH := "user://bookmark.cfg"
const OLD_KEYS := ["flames", "sparks", "elapsed", "keeper", "cubes", "levers"]


## The bookmark on disk. It is empty when there is none.
static func read() -> Dictionary:
	var file := ConfigFile.new()
	if file.load(PATH) != OK:
		return {}
	var place: Variant = file.get_value("bookmark", "place", {})
	if place is not Dictionary or place.get("chamber") not in range(GameManager.CHAMBERS.size()):
		return {}
	if place.has_all(["level", "things"]) or place.has_all(OLD_KEYS):
		return place
	return {}


static func write(level: LevelManager) -> void:
	var file := ConfigFile.new()
	file.set_value("bookmark", "place", _capture(level))
	if file.save(PATH) != OK:
		push_warning("The place could not be saved.")


static func erase() -> void:
	if FileAccess.file_exists(PATH):
		DirAccess.remove_absolute(PATH)


static func restore(level: LevelManager, place: Dictionary) -> void:
	AudioManager.hushed = true
	if place.has("things"):
		level.restore_state(place.level)
		for thing in _things(level):
			var path := level.get_path_to(thing)
			if place.things.has(path):
				thing.restore_state(place.things[path])
			elif thing is Spark:
				thing.discard()
		# Only now is every floor back where it was.
		level.get_tree().call_group(&"cubes", &"regain_footing")
		level.player.regain_footing()
	else:
		_restore_old(level, place)
	AudioManager.hushed = false


static func _capture(level: LevelManager) -> Dictionary:
	var things := {}
	for thing in _things(level):
		if not (thing is Spark and thing.is_taken()):
			things[level.get_path_to(thing)] = thing.capture_state()
	return {"chamber": level.chamber_index, "level": level.capture_state(), "things": things}


## Everything that has a state, in the order in which it is restored. Mechanisms
## come last, since a control that switches resets those that listen to it.
static func _things(level: LevelManager) -> Array[Node]:
	var first: Array[Node] = []
	var last: Array[Node] = []
	for node in level.find_children("*", "Node3D", true, false):
		if node is Mechanism:
			last.append(node)
		elif node.has_method(&"capture_state"):
			first.append(node)
	first.append_array(last)
	return first


## Earlier builds kept only the counters, the places and the levers. The rest is inferred.
static func _restore_old(level: LevelManager, place: Dictionary) -> void:
	var keeper := level.player
	var entrance := keeper.global_transform
	level.restore_state({
		"flames": place.flames,
		"sparks": mini(place.sparks, level.sparks_total),
		"elapsed": place.elapsed,
		"return_in": LevelManager.RETURN_DELAY if place.flames <= 0 else 0.0,
		"waystone": NodePath(),
	})
	keeper.global_transform = place.keeper
	keeper.alive = place.flames > 0
	for path: NodePath in place.cubes:
		level.get_node(path).move_to(place.cubes[path])
	for path: NodePath in place.levers:
		level.get_node(path).set_active(true)
	level.get_tree().call_group(&"cubes", &"step_clear")
	for thing in _things(level):
		if thing is Device:
			thing.settle()

	# It does not say which sparks were taken: call them the nearest.
	var here := keeper.global_position
	var sparks := level.get_tree().get_nodes_in_group(&"sparks")
	sparks.sort_custom(
		func(a: Node3D, b: Node3D) -> bool:
			return here.distance_to(a.global_position) < here.distance_to(b.global_position)
	)
	for index in level.sparks_found:
		sparks[index].discard()

	# The keeper may have been left over water, or in a wall that was not yet solid.
	var chest := here + Vector3.UP
	var has_floor := Clearance.is_walled_off(keeper, chest, Vector3(here.x, -0.3, here.z))
	if here.y < -0.3 or not has_floor or not Clearance.is_empty(keeper, AABB(chest, Vector3.ZERO).grow(0.2)):
		keeper.global_transform = keeper.free_place_near(entrance)
	Clearance.teleport(keeper)
