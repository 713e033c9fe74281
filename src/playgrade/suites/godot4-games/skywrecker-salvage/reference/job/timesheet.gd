class_name Timesheet
extends RefCounted
## Writes down a job in progress, and lays a fresh site out from what was written.

const ACCOUNT: Array[String] = ["down", "earned", "complaints", "time", "sold", "salvage"]


static func write(job: Job) -> Dictionary:
	var sheet := {
		"fuel": job.craft.fuel,
		"hull": job.craft.hull,
		"cable": job.ball.length,
		"craft": job.craft.position,
		"ball": job.ball.position,
		"blocks": {},
		"things": {},
		"cargo": "",
	}
	for field in ACCOUNT:
		sheet[field] = job.tally.get(field)
	for block: Block in job.get_tree().get_nodes_in_group("blocks"):
		sheet.blocks[_key(job, block)] = block.damage
	for thing: Node3D in _things(job):
		sheet.things[_key(job, thing)] = thing.position
	if job.ball.magnet.cargo != null:
		sheet.cargo = _key(job, job.ball.magnet.cargo)
	return sheet


static func restore(job: Job, sheet: Dictionary) -> void:
	for field in ACCOUNT:
		job.tally.set(field, sheet[field])
	job.craft.fuel = sheet.fuel
	job.craft.hull = sheet.hull
	job.craft.position = sheet.craft
	job.ball.length = sheet.cable
	job.ball.position = sheet.ball
	for block: Block in job.get_tree().get_nodes_in_group("blocks"):
		var damage: float = sheet.blocks.get(_key(job, block), -1.0)
		if damage < 0.0:
			block.structure.blocks.erase(block.cell)
			block.free()
		elif damage > 0.0:
			block.wear(damage)
	for thing: Node3D in _things(job):
		if sheet.things.has(_key(job, thing)):
			thing.position = sheet.things[_key(job, thing)]
		else:
			thing.free()
	if sheet.cargo != "":
		job.ball.magnet.hold(job.site.get_node(sheet.cargo))


static func _things(job: Job) -> Array[Node]:
	return job.get_tree().get_nodes_in_group("cargo") + job.get_tree().get_nodes_in_group("cans")


static func _key(job: Job, node: Node) -> String:
	return str(job.site.get_path_to(node))
