extends CanvasLayer
## The instruments.

const WARNING := Color(1.0, 0.4, 0.3)

@onready var _job: Job = get_parent()


func _process(delta: float) -> void:
	var tally := _job.tally
	var craft := _job.craft
	%Progress.text = "DOWN %d%% OF %d%%" % [tally.percent(), tally.contract.quota]
	%ProgressBar.value = 100.0 * tally.percent() / tally.contract.quota
	%Pay.text = "PAY " + Words.money(tally.pay())
	%Scrap.text = "SCRAP %d/%d" % [tally.sold, tally.machines]
	%Clock.text = "TIME " + Words.clock(tally.time)
	%Clock.modulate = Color.WHITE if tally.time <= tally.contract.par else WARNING
	%Complaints.visible = tally.complaints > 0
	%Complaints.text = "COMPLAINTS %d/%d" % [tally.complaints, Tally.MOST_COMPLAINTS]
	%Fuel.text = "FUEL %d" % ceili(craft.fuel)
	%FuelBar.value = craft.fuel
	%Hull.text = "HULL %d" % ceili(craft.hull)
	%HullBar.value = craft.hull
	%Cable.text = "CABLE %d m" % roundi(_job.ball.length)
	var cargo := _job.ball.magnet.cargo
	_show_line(%Load, "LOAD: " + cargo.title.to_upper() if cargo else "")
	_show_line(%HandedOver, "CO-PILOT FLYING" if _job.co_pilot.flying else "")
	%Notice.text = _notice()
	%Flash.color.a = maxf(%Flash.color.a - delta, 0.0)


func flash() -> void:
	%Flash.color.a = 0.35


func _show_line(line: Label, words: String) -> void:
	line.text = words
	line.visible = not words.is_empty()


func _notice() -> String:
	if _job.over:
		return ""
	if _job.craft.is_low_on_fuel():
		return "LOW FUEL"
	return "RETURN TO THE PAD" if _job.tally.meets_quota() else ""
