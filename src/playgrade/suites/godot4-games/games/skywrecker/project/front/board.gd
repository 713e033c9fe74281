extends Node
## The board of contracts.

const CARD := preload("res://front/card.tscn")


func _ready() -> void:
	for index in Firm.CONTRACTS.size():
		var card := CARD.instantiate()
		%Cards.add_child(card)
		card.describe(index)
	%Earnings.text = "EARNINGS " + Words.money(Firm.earnings())
	%Back.pressed.connect(Doors.go.bind(Doors.TITLE))


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		Doors.go(Doors.TITLE)
