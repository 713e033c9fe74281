class_name Job
extends Node3D
## The foreman: sets the site up, hears of all that happens on it, and calls the job won or lost.

const REPORT_DELAY := 1.0

var site: Site
var tally: Tally
var over := false

@onready var craft: Helicopter = $Helicopter
@onready var ball: Ball = $Ball
@onready var _radio: Radio = $Hud/Radio


func _ready() -> void:
	var contract := Firm.contract()
	site = load(contract.site).instantiate()
	add_child(site)
	tally = Tally.new(contract, site.count_condemned())
	tally.machines = site.count_machines()
	craft.site = site
	craft.position = site.pad.position
	ball.position = craft.position + Vector3(3.2, Ball.RADIUS, 0.0)
	if Firm.is_in_progress(Firm.current):
		_carry_on(Firm.saved_job(contract))
	else:
		_radio.say(contract.brief, 7.0)
	$Camera.snap()


func _physics_process(delta: float) -> void:
	if over:
		return
	tally.time += delta
	if site.pad.holds(craft):
		site.pad.serve(craft, delta)
		if tally.meets_quota():
			_win()


func clock_off() -> void:
	Firm.save_job(tally.contract, Timesheet.write(self))
	Doors.go(Doors.BOARD)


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


func on_salvaged(machine: Machine) -> void:
	if over:
		return
	tally.sold += 1
	tally.salvage += machine.price
	$Tickets.issue(machine.centre(), machine.price)
	Speaker.play("till")
	site.skip.swallow(machine)


func on_hurt() -> void:
	$Hud.flash()
	if craft.hull <= 0.0:
		$Debris.flare(craft.global_position)
		Speaker.play("boom")
		_lose("WRECKED", "The helicopter is a write-off.")


func on_stranded() -> void:
	_lose("OUT OF FUEL", "The pad would have filled the tank.")


func _carry_on(sheet: Dictionary) -> void:
	Timesheet.read(self, sheet)
	if tally.meets_quota():
		site.pad.beckon()
	_radio.say("Welcome back. The site is just as you left it.", 4.0)


func _complain() -> void:
	tally.complaints += 1
	Speaker.play("buzzer")
	_radio.say("That one is listed! Leave it standing.", 3.0)
	if tally.is_cancelled():
		_lose("CONTRACT CANCELLED", "Three complaints, and the council has had enough.")


func _win() -> void:
	for machine in site.skip.machines():
		on_salvaged(machine)
	Firm.enter(tally.pay(), tally.stars())
	Speaker.play("fanfare")
	_close($Report.show_success.bind(tally))


func _lose(heading: String, reason: String) -> void:
	if not over:
		Speaker.play("failure")
		_close($Report.show_failure.bind(heading, reason))


func _close(report: Callable) -> void:
	over = true
	Firm.discard_job(tally.contract)
	craft.piloted = false
	create_tween().tween_callback(report).set_delay(REPORT_DELAY)
