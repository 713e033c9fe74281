class_name Battle
extends Node2D
## One attempt at one coast. It owns the clock, and ticks everything else.

signal ended(is_won: bool)

const STEP := 1.0 / 60.0
const TOP_SPEED := 3
const CREEP := preload("res://battle/creep.tscn")
## Where a brood lands, along the road from its parent.
const BROOD_OFFSETS: Array[float] = [6.0, 0.0, -6.0]

var coast_index := 0
## What to carry on from or replay, if anything: see Chronicle.
var resumed := {}
var coast: Coast
var field: Field
var speed := 1
var is_over := false
var selected: Plot
var selected_barricade: Barricade
var creeps: Array[Creep] = []
var shots: Array[Shot] = []

var _spawned := 0

@onready var ledger: Ledger = $Ledger
@onready var tide: Tide = $Tide
@onready var cannon: Cannon = $Cannon
@onready var works: Works = $Works
@onready var orders: Orders = $Orders
@onready var deeds: Deeds = $Deeds
@onready var chronicle: Chronicle = $Chronicle
@onready var effects: Effects = $Effects
@onready var camera: Camera2D = $Camera


func _ready() -> void:
	coast = Catalogue.coast(coast_index)
	field = (load(coast.field) as PackedScene).instantiate()
	add_child(field)
	move_child(field, 0)
	ledger.gold = coast.gold
	tide.waves = coast.waves
	tide.surfaced.connect(spawn)
	chronicle.open(resumed)
	if resumed.get("is_paused", false):
		$Panels/PauseMenu.open()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST and takes_orders():
		Logbook.write(chronicle.save())


func _physics_process(_delta: float) -> void:
	for index in speed:
		if not is_over:
			_tick(STEP)


func takes_orders() -> bool:
	return not is_over and not chronicle.is_replay


## Plays on to that tick at once, unseen and unheard.
func hurry_to(clock: int) -> void:
	Speaker.is_hushed = true
	effects.is_hushed = true
	while chronicle.clock < clock:
		_tick(STEP)
	Speaker.is_hushed = false
	effects.is_hushed = false


func spawn(id: StringName, road: int, travelled := 0.0) -> Creep:
	var creep: Creep = CREEP.instantiate()
	_spawned += 1
	creep.kind = Catalogue.creep(id)
	creep.name = "%s%d" % [creep.kind.title, _spawned]
	creep.battle = self
	creep.road = road
	creep.route = field.skyway() if creep.kind.flies else field.road(road)
	creep.travelled = travelled
	creep.died.connect(_on_creep_died.bind(creep))
	creep.arrived.connect(_on_creep_arrived.bind(creep))
	creep.escaped.connect(_remove.bind(creep))
	creeps.append(creep)
	$Creeps.add_child(creep)
	return creep


func launch(shot: Shot) -> void:
	shot.battle = self
	shots.append(shot)
	$Shots.add_child(shot)


## The creeps above ground whose middles are that near a point.
func creeps_near(point: Vector2, radius: float, with_air: bool) -> Array[Creep]:
	var found: Array[Creep] = []
	for creep in creeps:
		if creep.is_buried() or (creep.kind.flies and not with_air):
			continue
		if creep.position.distance_to(point) <= radius:
			found.append(creep)
	return found


## Whether a point is within the reach of a Beacon.
func is_lit(point: Vector2) -> bool:
	for plot in field.plots:
		var tower := plot.tower
		if tower and tower.kind.shines and plot.position.distance_to(point) <= tower.reach():
			return true
	return false


func _tick(delta: float) -> void:
	chronicle.repeat_deeds()
	tide.tick(delta)
	cannon.tick(delta)
	for creep: Creep in creeps.duplicate():
		creep.tick(delta)
	for plot in field.plots:
		if plot.tower:
			plot.tower.tick(delta)
	for shot: Shot in shots.duplicate():
		if shot.tick(delta):
			shots.erase(shot)
			shot.queue_free()
	chronicle.tick()
	if ledger.lives <= 0:
		_end(false)
	elif tide.is_spent() and creeps.is_empty():
		_end(true)


func _end(is_won: bool) -> void:
	is_over = true
	Logbook.erase()
	orders.select(null)
	if is_won and not chronicle.is_replay:
		Profile.record(coast_index, ledger.stars())
	Speaker.play(&"won" if is_won else &"lost")
	ended.emit(is_won)


func _remove(creep: Creep) -> void:
	creeps.erase(creep)
	creep.queue_free()


func _on_creep_died(creep: Creep) -> void:
	_remove(creep)
	ledger.reward(creep.kind.bounty + creep.loot)
	effects.burst(creep.position, 12.0, Effects.FOAM)
	effects.note(creep.position, "+%d" % (creep.kind.bounty + creep.loot))
	Speaker.play(&"pop")
	if creep.kind.brood:
		for offset in BROOD_OFFSETS:
			spawn(creep.kind.brood, creep.road, maxf(creep.travelled + offset, 0.0))


func _on_creep_arrived(creep: Creep) -> void:
	if creep.is_gone:
		_remove(creep)
	else:
		creep.loot = mini(creep.kind.greed, ledger.gold)
		ledger.spend(creep.loot)
		effects.note(creep.position, "-%d" % creep.loot)
	ledger.lose(creep.kind.toll)
	if not effects.is_hushed:
		field.lighthouse.shudder()
		camera.shake()
	Speaker.play(&"bell")
