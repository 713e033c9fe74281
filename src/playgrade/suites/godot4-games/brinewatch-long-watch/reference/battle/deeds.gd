class_name Deeds
extends Node
## What an order does once it is allowed. Each takes plain data, so that it can be written down.

@onready var _battle: Battle = get_parent()


func build(plot: int, id: StringName) -> void:
	var kind := Catalogue.tower(id)
	_battle.orders.erect(_battle.field.plots[plot], kind).bounce()
	_work_at(_battle.field.plots[plot].position, kind.costs[0])


func upgrade(plot: int) -> void:
	var tower := _battle.field.plots[plot].tower
	_work_at(tower.global_position, tower.upgrade_cost())
	tower.rank += 1
	tower.bounce()


func sell(plot: int) -> void:
	var tower := _battle.field.plots[plot].tower
	_battle.ledger.earn(tower.refund())
	_battle.effects.note(tower.global_position, "+%d" % tower.refund())
	_battle.field.plots[plot].tower = null
	tower.queue_free()
	Speaker.play(&"coins")


func change_aim(plot: int) -> void:
	var tower := _battle.field.plots[plot].tower
	tower.aim = (tower.aim + 1) % Aim.NAMES.size()
	Speaker.play(&"tick")


func send_wave() -> void:
	_battle.ledger.earn(_battle.tide.bonus())
	_battle.tide.send()


func fire(point: Vector2) -> void:
	_battle.cannon.fire(point)


func place(middle: Vector2) -> void:
	_battle.works.raise(middle)
	_work_at(middle, Works.COST)


func repair(middle: Vector2) -> void:
	var barricade := _battle.works.at(middle)
	_work_at(middle, barricade.repair_cost())
	barricade.health = Barricade.FULL_HEALTH


func _work_at(point: Vector2, price: int) -> void:
	_battle.ledger.spend(price)
	_battle.effects.burst(point, 20.0, Effects.DUST)
	Speaker.play(&"hammer")
