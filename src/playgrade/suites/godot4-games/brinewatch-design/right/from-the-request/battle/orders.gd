class_name Orders
extends Node
## Everything that the player can do to a battle. Each order checks that it is allowed.

const TOWER := preload("res://battle/tower.tscn")

@onready var _battle: Battle = get_parent()


func _input(event: InputEvent) -> void:
	# Taken here because the panels swallow clicks, and this one counts anywhere.
	if event.is_action_pressed(&"drop"):
		select(null)


func _unhandled_input(event: InputEvent) -> void:
	if _battle.is_over:
		return
	if event.is_action_pressed(&"pick"):
		_pick(event.position)
	elif event.is_action_pressed(&"send_wave"):
		send_wave()
	elif event.is_action_pressed(&"change_speed"):
		change_speed()
	elif event.is_action_pressed(&"cannon"):
		aim_cannon()
	for index in Catalogue.TOWERS.size():
		if event.is_action_pressed("build_%d" % (index + 1)):
			build(Catalogue.TOWERS[index])


func select(plot: Plot) -> void:
	_battle.selected = plot
	_battle.cannon.is_aiming = false
	if plot:
		Speaker.play(&"tick")


func build(id: StringName) -> void:
	var plot := _battle.selected
	var kind := Catalogue.tower(id)
	if not plot or plot.tower or not _pay(kind.costs[0]):
		return
	erect(plot, kind)
	_celebrate(plot)


func erect(plot: Plot, kind: TowerKind) -> Tower:
	var tower: Tower = TOWER.instantiate()
	tower.kind = kind
	tower.battle = _battle
	plot.tower = tower
	plot.add_child(tower, true)
	return tower


func upgrade() -> void:
	var tower := _selected_tower()
	if tower and tower.can_upgrade() and _pay(tower.upgrade_cost()):
		tower.rank += 1
		_celebrate(_battle.selected)


func sell() -> void:
	var tower := _selected_tower()
	if not tower:
		return
	_battle.ledger.earn(tower.refund())
	_battle.effects.note(tower.global_position, "+%d" % tower.refund())
	_battle.selected.tower = null
	tower.queue_free()
	Speaker.play(&"coins")


func change_aim() -> void:
	var tower := _selected_tower()
	if tower:
		tower.aim = (tower.aim + 1) % Aim.NAMES.size()
		Speaker.play(&"tick")


func send_wave() -> void:
	if _battle.tide.can_send():
		_battle.ledger.earn(_battle.tide.bonus())
		_battle.tide.send()


func change_speed() -> void:
	_battle.speed = _battle.speed % Battle.TOP_SPEED + 1
	Speaker.play(&"tick")


func aim_cannon() -> void:
	if not _battle.cannon.is_loaded():
		return
	select(null)
	_battle.cannon.is_aiming = true


func _pick(point: Vector2) -> void:
	if not Field.AREA.has_point(point):
		return
	if _battle.cannon.is_aiming:
		_battle.cannon.fire(point)
	else:
		select(_battle.field.plot_at(point))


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
