extends Control
## The end of a battle, won or lost.

@onready var _battle: Battle = owner
@onready var _turn_back: Button = $"../Sidebar/TurnBack"


func _ready() -> void:
	var shell := Shell.of(self)
	_battle.ended.connect(_on_ended)
	_battle.restored.connect(hide)
	%Onward.pressed.connect(shell.show_battle.bind(_battle.coast_index + 1))
	%Again.pressed.connect(shell.show_battle.bind(_battle.coast_index))
	%Chart.pressed.connect(shell.show_chart)
	%Watch.pressed.connect(func() -> void: shell.show_replay(_battle.record()))
	%SecondChance.pressed.connect(func() -> void: _battle.orders.turn_back())


# It takes every click, but those on the sidebar's own button for turning back.
func _has_point(point: Vector2) -> bool:
	return not _turn_back.get_global_rect().has_point(point)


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
	%SecondChance.visible = _battle.can_turn_back()
	%SecondChance.text = "Turn back %d" % _battle.turns_left
	show()
