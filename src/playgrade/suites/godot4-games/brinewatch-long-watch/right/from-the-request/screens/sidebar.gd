extends Panel
## Shows what can be done with the selected plot or barricade.

const NUMERALS: Array[String] = ["I", "II", "III"]

var _offers: Dictionary[StringName, Button] = {}

@onready var _battle: Battle = owner


func _ready() -> void:
	await _battle.ready
	var orders := _battle.orders
	%Coast.text = _battle.coast.title
	for id in Catalogue.TOWERS:
		_offers[id] = _offer(Catalogue.tower(id))
		_offers[id].pressed.connect(orders.build.bind(id))
	%Upgrade.pressed.connect(orders.upgrade)
	%Aim.pressed.connect(orders.change_aim)
	%Cannon.pressed.connect(orders.aim_cannon)
	%Sell.pressed.connect(orders.sell)
	%Barricade.text = "Barricade %d" % Barricade.COST
	%Barricade.pressed.connect(orders.start_placing)
	%Repair.pressed.connect(orders.repair)
	%TurnBack.pressed.connect(orders.turn_back)
	_process(0.0)


# There is no turning back in a pause, and the button must show it.
func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED or what == NOTIFICATION_UNPAUSED:
		_process(0.0)


func _process(_delta: float) -> void:
	var plot := _battle.selected
	var barricade := _battle.selected_barricade
	%Hint.visible = plot == null and barricade == null
	%Shop.visible = plot != null and plot.tower == null
	%Details.visible = plot != null and plot.tower != null
	%Upkeep.visible = plot == null and barricade != null
	%Replay.visible = _battle.is_replay() and not _battle.is_over
	%Barricade.disabled = not _battle.orders.can_start_placing()
	%TurnBack.text = "Turn back %d" % _battle.turns_left
	%TurnBack.disabled = not _battle.can_turn_back()
	_show_cannon(_battle.cannon)
	if %Shop.visible:
		_show_shop()
	elif %Details.visible:
		_show_tower(plot.tower)
	elif %Upkeep.visible:
		_show_barricade(barricade)


func _offer(kind: TowerKind) -> Button:
	var button := Button.new()
	button.text = "%s %d" % [kind.title, kind.costs[0]]
	button.icon = kind.head
	button.tooltip_text = kind.note
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	button.focus_mode = Control.FOCUS_NONE
	%Shop.add_child(button)
	return button


func _show_cannon(cannon: Cannon) -> void:
	%Cannon.disabled = _battle.is_replay() or not cannon.is_loaded()
	%Cannon.text = "Cannon" if cannon.is_loaded() else "Cannon %d s" % ceili(cannon.reload_left)


func _show_shop() -> void:
	for id in _offers:
		_offers[id].disabled = not _battle.ledger.can_afford(Catalogue.tower(id).costs[0])


func _show_tower(tower: Tower) -> void:
	%Portrait.texture = tower.kind.head
	%Name.text = "%s %s" % [tower.kind.title, NUMERALS[tower.rank]]
	for row: Control in [%Damage, %Reload, %Aim]:
		row.visible = tower.kind.attacks()
	%Damage.text = "Push %d" % tower.push() if tower.kind.blows() else "Damage %d" % tower.damage()
	%Reach.text = "Reach %d" % tower.reach()
	%Reload.text = "Reload %.1f s" % tower.kind.reloads[tower.rank]
	%Aim.text = "Aim: %s" % Aim.NAMES[tower.aim]
	%Sell.text = "Sell %d" % tower.refund()
	if tower.can_upgrade():
		%Upgrade.text = "Upgrade %d" % tower.upgrade_cost()
		%Upgrade.disabled = not _battle.ledger.can_afford(tower.upgrade_cost())
	else:
		%Upgrade.text = "Top rank"
		%Upgrade.disabled = true


func _show_barricade(barricade: Barricade) -> void:
	var cost := barricade.repair_cost()
	%Health.text = "Health %d / %d" % [barricade.health, Barricade.FULL_HEALTH]
	%Repair.text = "Repair %d" % cost
	%Repair.disabled = cost == 0 or not _battle.ledger.can_afford(cost)
