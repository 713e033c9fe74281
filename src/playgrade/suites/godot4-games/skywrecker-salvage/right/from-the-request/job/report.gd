extends CanvasLayer


## The sheet that ends a job, either way.
func _ready() -> void:
	%Next.pressed.connect(Firm.take.bind(Firm.current + 1))
	%Again.pressed.connect(Firm.take.bind(Firm.current))
	%Board.pressed.connect(Doors.go.bind(Doors.BOARD))


func show_success(tally: Tally) -> void:
	var lines: Array[String] = [
		"DEMOLITION " + Words.money(tally.earned),
		"SALVAGE " + Words.money(tally.salvage),
		"FINES " + Words.money(tally.fines()),
		"TOTAL " + Words.money(tally.pay()),
		"TOOK %s, PAR %s" % [Words.clock(tally.time), Words.clock(tally.contract.par)],
	]
	if not Firm.has_next():
		lines.append("THE ORDER BOOK IS CLEAR")
	%Stars.earned = tally.stars()
	_open("JOB DONE", "\n".join(lines), Firm.has_next())


func show_failure(heading: String, reason: String) -> void:
	%Stars.hide()
	_open(heading, reason, false)


func _open(heading: String, details: String, goes_on: bool) -> void:
	%Heading.text = heading
	%Details.text = details
	%Next.visible = goes_on
	show()
	var first: Button = %Next if goes_on else %Again
	first.grab_focus()
