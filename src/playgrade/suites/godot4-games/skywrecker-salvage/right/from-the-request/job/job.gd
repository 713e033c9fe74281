class_name Job
extends Node3D
## The foreman: sets the site up, hears of all that happens on it, and calls the job won or lost.

const REPORT_DELAY := 1.0
const SWARF := Color(0.36, 0.4, 0.45)

var site: Site
var tally: Tally
var over := false

@onready var craft: Helicopter = $Helicopter
@onready var ball: Ball = $Ball
@onready var co_pilot: CoPilot = $CoPilot
@onready var _radio: Radio = $Hud/Radio


func _ready() -> void:
	var contract := Firm.contract()
	site = load(contract.site).instantiate()
	add_child(site)
	tally = Tally.new(contract, site.count_condemned())
	tally.machines = get_tree().get_nodes_in_group("machines").size()
	craft.site = site
	craft.position = site.pad.position
	ball.position = craft.position + Vector3(3.2, Ball.RADIUS, 0.0)
	$Camera.snap()
	_radio.say(contract.brief, 7.0)
	var saved := SavedJob.read(contract)
	if not saved.is_empty():
		_carry_on(saved)


func _physics_process(delta: float) -> void:
	if over:
		return
	tally.time += delta
	if site.pad.holds(craft):
		site.pad.serve(craft, delta)
		if tally.meets_quota():
			_win()


## Saves the job as it stands, and returns whether that could be done.
func clock_off() -> bool:
	var parts := {}
	for part in _kept_parts():
		if not part.is_queued_for_deletion():
			parts[str(get_path_to(part))] = part.save()
	return SavedJob.write(tally.contract, {"tally": tally.save(), "parts": parts})


func on_block_down(block: Block) -> void:
	if over:
		return
	if block.structure.listed:
		_complain()
		return
	var had_quota := tally.meets_quota()
	tally.down += 1
	tally.earned += block.stuff.value
	$Tickets.issue(block.centre(), block.stuff.value)
	if tally.meets_quota() and not had_quota:
		Speaker.play("quota")
		site.pad.beckon()
		_radio.say("That's the quota. Land on the pad to sign off.", 5.0)


func on_machine_in_skip(machine: Machine) -> void:
	if over:
		return
	tally.sold += 1
	tally.salvage += machine.price
	$Tickets.issue(machine.centre(), machine.price)
	$Debris.puff(machine.centre(), SWARF)
	Speaker.play("till")
	machine.vanish()


func on_hurt() -> void:
	$Hud.flash()
	if craft.hull <= 0.0:
		$Debris.flare(craft.global_position)
		Speaker.play("boom")
		_lose("WRECKED", "The helicopter is a write-off.")


func on_stranded() -> void:
	_lose("OUT OF FUEL", "The pad would have filled the tank.")


# Everything in the job that has a `save` and a `restore`. The order is the tree's, backwards, so
# that a building comes after its blocks and the aircraft after the site.
func _kept_parts() -> Array[Node]:
	var parts := find_children("*", "", true, false).filter(
		func(node: Node) -> bool: return node.has_method("save") and node.has_method("restore")
	)
	parts.reverse()
	return parts


# The site has just been set up afresh. Whatever the saved job does not mention was gone by then.
func _carry_on(saved: Dictionary) -> void:
	tally.restore(saved.tally)
	for part in _kept_parts():
		var path := str(get_path_to(part))
		if saved.parts.has(path):
			part.restore(saved.parts[path])
		else:
			part.free()


func _complain() -> void:
	tally.complaints += 1
	Speaker.play("buzzer")
	_radio.say("That one is listed! Leave it standing.", 3.0)
	if tally.is_cancelled():
		_lose("CONTRACT CANCELLED", "Three complaints, and the council has had enough.")


func _win() -> void:
	Firm.enter(tally.pay(), tally.stars())
	Speaker.play("fanfare")
	_close($Report.show_success.bind(tally))


func _lose(heading: String, reason: String) -> void:
	if not over:
		Speaker.play("failure")
		_close($Report.show_failure.bind(heading, reason))


func _close(report: Callable) -> void:
	over = true
	craft.piloted = false
	co_pilot.flying = false
	SavedJob.discard(tally.contract)
	create_tween().tween_callback(report).set_delay(REPORT_DELAY)
