class_name Orders
extends Node
## Everything that the player can do to a battle. Each order checks that it is allowed.

const TOWER := preload("res://battle/tower.tscn")

@onready var _battle: Battle = get_parent()


func _input(event: InputEvent) -> void:
	# The panels would swallow this click.
	if _battle.works.is_placing and event.is_action_pressed(&"drop"):
		select(null)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"turn_back"):
		turn_back()
	elif event.is_action_pressed(&"change_speed") and not _battle.is_over:
		change_speed()
	if not _battle.takes_orders():
		return
	if event.is_action_pressed(&"pick"):
		_pick(event.position)
	elif event.is_action_pressed(&"drop"):
		select(null)
	elif event.is_action_pressed(&"send_wave"):
		send_wave()
	elif event.is_action_pressed(&"cannon"):
		aim_cannon()
	elif event.is_action_pressed(&"barricade"):
		stake_out()
	for index in Catalogue.TOWERS.size():
		if event.is_action_pressed("build_%d" % (index + 1)):
			build(Catalogue.TOWERS[index])


func select(plot: Plot) -> void:
	_battle.selected = plot
	_battle.selected_barricade = null
	_battle.cannon.is_aiming = false
	_battle.works.is_placing = false
	if plot:
		Speaker.play(&"tick")


func build(id: StringName) -> void:
	var plot := _battle.selected
	if plot and not plot.tower and _can_pay(Catalogue.tower(id).costs[0]):
		_battle.chronicle.enact(&"build", [plot.get_index(), id])


func erect(plot: Plot, kind: TowerKind) -> Tower:
	var tower: Tower = TOWER.instantiate()
	tower.kind = kind
	tower.battle = _battle
	plot.tower = tower
	plot.add_child(tower, true)
	return tower


func upgrade() -> void:
	var tower := _selected_tower()
	if tower and tower.can_upgrade() and _can_pay(tower.upgrade_cost()):
		_battle.chronicle.enact(&"upgrade", [_battle.selected.get_index()])


func sell() -> void:
	if _selected_tower():
		_battle.chronicle.enact(&"sell", [_battle.selected.get_index()])


func change_aim() -> void:
	if _selected_tower():
		_battle.chronicle.enact(&"change_aim", [_battle.selected.get_index()])


func send_wave() -> void:
	if _battle.tide.can_send():
		_battle.chronicle.enact(&"send_wave")


func turn_back() -> void:
	if _battle.chronicle.can_turn_back():
		Speaker.play(&"ebb")
		Shell.of(self).resume_battle(_battle.chronicle.turned_back())


func change_speed() -> void:
	_battle.speed = _battle.speed % Battle.TOP_SPEED + 1
	Speaker.play(&"tick")


func aim_cannon() -> void:
	if _battle.cannon.is_loaded():
		select(null)
		_battle.cannon.is_aiming = true


func stake_out() -> void:
	if _battle.works.can_order():
		select(null)
		_battle.works.is_placing = true


func repair() -> void:
	var barricade := _battle.selected_barricade
	if barricade and _can_pay(barricade.repair_cost()):
		_battle.chronicle.enact(&"repair", [barricade.position])


func _place(point: Vector2) -> void:
	var middle := Works.middle_of(point)
	if not _battle.works.has_room_at(middle):
		Speaker.play(&"refuse")
	elif _can_pay(Works.COST):
		_battle.works.is_placing = false
		_battle.chronicle.enact(&"place", [middle])


func _pick(point: Vector2) -> void:
	if _battle.cannon.is_aiming:
		_battle.chronicle.enact(&"fire", [point])
	elif _battle.works.is_placing:
		_place(point)
	else:
		select(_battle.field.plot_at(point))
		_battle.selected_barricade = _battle.works.at(Works.middle_of(point))


func _selected_tower() -> Tower:
	return _battle.selected.tower if _battle.selected else null


func _can_pay(price: int) -> bool:
	var is_enough := _battle.ledger.can_afford(price)
	if not is_enough:
		Speaker.play(&"refuse")
	return is_enough
