class_name Orders
extends Node
## Everything that the player can do to a battle. Each order checks that it is allowed.
## One that alters the battle is plain data, carried out by obey() and kept in the journal.

const TOWER := preload("res://battle/tower.tscn")

## The next click on the field stands a barricade, if it can.
var is_placing := false

@onready var _battle: Battle = get_parent()


func _input(event: InputEvent) -> void:
	# Here, since the panels swallow the clicks that land on them.
	if event.is_action_pressed(&"drop"):
		is_placing = false


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"turn_back"):
		turn_back()
	elif event.is_action_pressed(&"change_speed") and not _battle.is_over:
		change_speed()
	if not _battle.is_live():
		return
	if event.is_action_pressed(&"pick"):
		_pick(Pointer.place_of(event))
	elif event.is_action_pressed(&"drop"):
		select(null)
	elif event.is_action_pressed(&"send_wave"):
		send_wave()
	elif event.is_action_pressed(&"cannon"):
		aim_cannon()
	elif event.is_action_pressed(&"barricade"):
		start_placing()
	for index in Catalogue.TOWERS.size():
		if event.is_action_pressed("build_%d" % (index + 1)):
			build(Catalogue.TOWERS[index])


func select(plot: Plot) -> void:
	_battle.selected = plot
	_battle.selected_barricade = null
	_battle.cannon.is_aiming = false
	is_placing = false
	if plot:
		Speaker.play(&"tick")


func select_barricade(barricade: Barricade) -> void:
	select(null)
	_battle.selected_barricade = barricade
	Speaker.play(&"tick")


func build(id: StringName) -> void:
	_give_to_plot({"verb": &"build", "id": id})


func erect(plot: Plot, kind: TowerKind) -> Tower:
	var tower: Tower = TOWER.instantiate()
	tower.kind = kind
	tower.battle = _battle
	plot.tower = tower
	plot.add_child(tower, true)
	return tower


func upgrade() -> void:
	if _selected_tower():
		_give_to_plot({"verb": &"upgrade"})


func sell() -> void:
	if _selected_tower():
		_give_to_plot({"verb": &"sell"})


func change_aim() -> void:
	if _selected_tower():
		_give_to_plot({"verb": &"aim"})


func send_wave() -> void:
	_give({"verb": &"send"})


func change_speed() -> void:
	_battle.speed = _battle.speed % Battle.TOP_SPEED + 1
	Speaker.play(&"tick")


func aim_cannon() -> void:
	if _battle.is_live() and _battle.cannon.is_loaded():
		select(null)
		_battle.cannon.is_aiming = true


func can_start_placing() -> bool:
	return _battle.is_live() and _can_buy_barricade()


func start_placing() -> void:
	if can_start_placing():
		select(null)
		is_placing = true


func can_place(tile: Vector2i) -> bool:
	return (
		_can_buy_barricade()
		and _battle.field.is_open_road(tile)
		and not _battle.barricade_at(tile)
		and _battle.creeps_near(Field.middle_of(tile), Barricade.CLEARANCE, false).is_empty()
	)


func place(tile: Vector2i) -> void:
	if _give({"verb": &"place", "tile": tile}):
		is_placing = false


func repair() -> void:
	if _battle.selected_barricade:
		_give({"verb": &"repair", "tile": _battle.selected_barricade.tile})


func turn_back() -> void:
	if _battle.can_turn_back():
		_battle.turn_back()
		Speaker.play(&"rewind")


## Carries out an order, new or from the journal, and says whether it could.
func obey(order: Dictionary) -> bool:
	var plot: Plot = _battle.field.plots[order.plot] if order.has("plot") else null
	match order.verb:
		&"build":
			return _build(plot, Catalogue.tower(order.id))
		&"upgrade":
			return _upgrade(plot)
		&"sell":
			return _sell(plot)
		&"aim":
			return _change_aim(plot.tower)
		&"send":
			return _send_wave()
		&"fire":
			return _fire(order.point)
		&"place":
			return _place(order.tile)
		&"repair":
			return _repair(_battle.barricade_at(order.tile))
	return false


func _give(order: Dictionary) -> bool:
	if not _battle.is_live() or not obey(order):
		return false
	_battle.journal.note_order(_battle.ticks, order)
	return true


func _give_to_plot(order: Dictionary) -> void:
	if _battle.selected:
		_give(order.merged({"plot": _battle.selected.get_index()}))


func _pick(point: Vector2) -> void:
	var tile := Field.tile_at(point)
	if _battle.cannon.is_aiming:
		_give({"verb": &"fire", "point": point})
	elif is_placing:
		place(tile)
	elif _battle.barricade_at(tile):
		select_barricade(_battle.barricade_at(tile))
	else:
		select(_battle.field.plot_at(point))


func _build(plot: Plot, kind: TowerKind) -> bool:
	if plot.tower or not _pay(kind.costs[0]):
		return false
	erect(plot, kind)
	_celebrate(plot)
	return true


func _upgrade(plot: Plot) -> bool:
	var tower := plot.tower
	if not tower or not tower.can_upgrade() or not _pay(tower.upgrade_cost()):
		return false
	tower.rank += 1
	_celebrate(plot)
	return true


func _sell(plot: Plot) -> bool:
	var tower := plot.tower
	if not tower:
		return false
	_battle.ledger.earn(tower.refund())
	_battle.effects.note(tower.global_position, "+%d" % tower.refund())
	plot.clear()
	Speaker.play(&"coins")
	return true


func _change_aim(tower: Tower) -> bool:
	if not tower or not tower.kind.attacks():
		return false
	tower.aim = (tower.aim + 1) % Aim.NAMES.size()
	Speaker.play(&"tick")
	return true


func _send_wave() -> bool:
	if not _battle.tide.can_send():
		return false
	_battle.ledger.earn(_battle.tide.bonus())
	_battle.tide.send()
	return true


func _fire(point: Vector2) -> bool:
	if not _battle.cannon.is_loaded():
		return false
	_battle.cannon.fire(point)
	return true


func _place(tile: Vector2i) -> bool:
	if not can_place(tile):
		Speaker.play(&"refuse")
		return false
	_battle.ledger.spend(Barricade.COST)
	_battle.effects.burst(_battle.stand_barricade(tile).position, 20.0, Effects.DUST)
	Speaker.play(&"stakes")
	return true


func _repair(barricade: Barricade) -> bool:
	if not barricade or barricade.repair_cost() == 0 or not _pay(barricade.repair_cost()):
		return false
	barricade.mend()
	_battle.effects.burst(barricade.position, 20.0, Effects.DUST)
	Speaker.play(&"hammer")
	return true


func _can_buy_barricade() -> bool:
	return _battle.barricades.size() < Barricade.MOST and _battle.ledger.can_afford(Barricade.COST)


func _selected_tower() -> Tower:
	return _battle.selected.tower if _battle.selected else null


func _pay(price: int) -> bool:
	var is_paid := _battle.ledger.spend(price)
	if not is_paid:
		Speaker.play(&"refuse")
	return is_paid


func _celebrate(plot: Plot) -> void:
	plot.tower.bounce()
	_battle.effects.burst(plot.position, 20.0, Effects.DUST)
	Speaker.play(&"hammer")
