extends PanelContainer


## One contract on the board.
func describe(index: int) -> void:
	var contract := Firm.CONTRACTS[index]
	name = contract.id.to_pascal_case()
	%Take.text = contract.title
	%Take.disabled = not Firm.is_open(index)
	%Take.pressed.connect(Firm.take.bind(index))
	%Terms.text = "QUOTA %d%%\nPAR %s" % [contract.quota, Words.clock(contract.par)]
	%Stars.earned = Firm.stars(index)
	%Best.text = _standing(index)
	%InProgress.visible = Firm.is_in_progress(index)
	%Best.visible = Firm.stars(index) > 0 or not %InProgress.visible
	if Firm.is_open(index):
		%Take.grab_focus()


func _standing(index: int) -> String:
	if Firm.stars(index) > 0:
		return "BEST " + Words.money(Firm.best_pay(index))
	return "OPEN" if Firm.is_open(index) else "LOCKED"
