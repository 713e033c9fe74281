extends Control
## The end of a battle, won or lost.

@onready var _battle: Battle = owner


func _ready() -> void:
	var shell := Shell.of(self)
	_battle.ended.connect(_on_ended)
	%Onward.pressed.connect(shell.show_battle.bind(_battle.coast_index + 1))
	%Again.pressed.connect(shell.show_battle.bind(_battle.coast_index))
	%Watch.pressed.connect(func() -> void: shell.resume_battle(_battle.chronicle.replay()))
	%Turn.pressed.connect(func() -> void: _battle.orders.turn_back())
	%Chart.pressed.connect(shell.show_chart)


func _on_ended(is_won: bool) -> void:
	var is_last := _battle.coast_index == Catalogue.COASTS.size() - 1
	if not is_won:
		%Heading.text = "The light is out"
	elif is_last:
		%Heading.text = "The sea is still"
	else:
		%Heading.text = "The light holds"
	%Stars.count = _battle.ledger.stars() if is_won else 0
	%Tally.text = "Creeps stopped %d" % _battle.ledger.stopped
	%Onward.visible = is_won and not is_last
	%Turn.visible = _battle.chronicle.can_turn_back()
	%Turn.text = "Turn back %d" % _battle.chronicle.turns_left
	show()
