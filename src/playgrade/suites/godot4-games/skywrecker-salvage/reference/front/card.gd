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
	%Progress.visible = Firm.is_in_progress(index)
	%Progress.text = "IN PROGRESS" if %Progress.visible else ""
	# That takes the place of "OPEN", but not of a best pay.
	%Best.visible = not (%Progress.visible and Firm.is_open(index) and Firm.stars(index) == 0)
	if Firm.is_open(index):
		%Take.grab_focus()


func _standing(index: int) -> String:
	if Firm.stars(index) > 0:
		return "BEST " + Words.money(Firm.best_pay(index))
	return "OPEN" if Firm.is_open(index) else "LOCKED"
