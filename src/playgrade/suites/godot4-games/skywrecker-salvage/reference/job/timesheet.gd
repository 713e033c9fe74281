class_name Timesheet
extends RefCounted
## Writes a job down as plain values, and sets a fresh one up again from them.
##
## Things on the site go by their paths. Whatever is not written down is gone.

const TALLY: Array[String] = ["down", "earned", "complaints", "time", "sold", "salvage"]
const CRAFT: Array[String] = ["position", "velocity", "fuel", "hull", "landed", "_grace"]
const AIRFRAME: Array[String] = ["_heading", "_lean", "_revs"]
const BALL: Array[String] = ["position", "velocity", "length", "_true_speed"]
const WIND: Array[String] = ["_time"]
const COACH: Array[String] = ["_lesson"]
const COPILOT: Array[String] = ["_phase", "_errand", "_goal", "_berth", "_way", "_waited"]
const SKIP: Array[String] = ["_waited"]
const MAGNET: Array[String] = ["_sparing", "_left_at"]


static func write(job: Job) -> Dictionary:
	var sheet := {"blocks": {}, "settling": {}, "loads": {}, "cans": [], "held": ""}
	for part in _parts(job):
		var values := {}
		for member: String in part.members:
			values[member] = part.holder.get(member)
		sheet[part.key] = values
	for block: Block in _members(job, "blocks"):
		sheet.blocks[_path(job, block)] = block.note()
	for structure in job.site.structures():
		if structure.is_physics_processing():
			sheet.settling[_path(job, structure)] = structure.get("_settles_in")
	for cargo: Load in _members(job, "loads"):
		sheet.loads[_path(job, cargo)] = cargo.note()
		if cargo.carried:
			sheet.held = _path(job, cargo)
		if job.ball.magnet.spares(cargo):
			sheet.spared = _path(job, cargo)
	for can in _members(job, "cans"):
		sheet.cans.append(_path(job, can))
	return sheet


## Nothing here is reported to the foreman, so nothing is paid, fined or counted again.
static func read(job: Job, sheet: Dictionary) -> void:
	for part in _parts(job):
		var values: Dictionary = sheet.get(part.key, {})
		for member: String in part.members:
			if values.has(member):
				part.holder.set(member, values[member])
	for block: Block in _members(job, "blocks"):
		var path := _path(job, block)
		if sheet.blocks.has(path):
			block.resume(sheet.blocks[path])
		else:
			block.structure.blocks.erase(block.cell)
			block.free()
	for structure in job.site.structures():
		structure.set("_settles_in", sheet.settling.get(_path(job, structure), 0.0))
		structure.set_physics_process(sheet.settling.has(_path(job, structure)))
	for cargo: Load in _members(job, "loads"):
		var path := _path(job, cargo)
		if not sheet.loads.has(path):
			cargo.free()
			continue
		cargo.resume(sheet.loads[path])
		if path == sheet.held:
			job.ball.magnet.hold(cargo)
		if path == sheet.get("spared"):
			job.ball.magnet.set("_dropped", cargo)
	for can in _members(job, "cans"):
		if not sheet.cans.has(_path(job, can)):
			can.free()


## Whether it has all that `read` cannot do without.
static func is_sound(sheet: Variant) -> bool:
	return (
		sheet is Dictionary
		and sheet.get("blocks") is Dictionary
		and sheet.get("settling") is Dictionary
		and sheet.get("loads") is Dictionary
		and sheet.get("cans") is Array
		and sheet.get("held") is String
	)


static func _parts(job: Job) -> Array[Dictionary]:
	return [
		{"key": "tally", "holder": job.tally, "members": TALLY},
		{"key": "craft", "holder": job.craft, "members": CRAFT},
		{"key": "airframe", "holder": job.craft.get_node("Airframe"), "members": AIRFRAME},
		{"key": "ball", "holder": job.ball, "members": BALL},
		{"key": "wind", "holder": job.site.wind, "members": WIND},
		{"key": "coach", "holder": job.get_node("Coach"), "members": COACH},
		{"key": "copilot", "holder": job.craft.copilot, "members": COPILOT},
		{"key": "skip", "holder": job.site.skip, "members": SKIP},
		{"key": "magnet", "holder": job.ball.magnet, "members": MAGNET},
	]


static func _members(job: Job, group: String) -> Array[Node]:
	var found: Array[Node] = []
	for node in job.get_tree().get_nodes_in_group(group):
		if job.site.is_ancestor_of(node) and not node.is_queued_for_deletion():
			found.append(node)
	return found


static func _path(job: Job, node: Node) -> String:
	return String(job.site.get_path_to(node))
