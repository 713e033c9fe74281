class_name Battle
extends Node2D
## One attempt at one coast. It owns the clock, and ticks everything else.

signal ended(is_won: bool)

const STEP := 1.0 / 60.0
const TOP_SPEED := 3
const CREEP := preload("res://battle/creep.tscn")
const SHOTS: Dictionary[StringName, PackedScene] = {
	&"bolt": preload("res://battle/shots/bolt.tscn"),
	&"bomb": preload("res://battle/shots/bomb.tscn"),
}
## Where a brood lands, along the road from its parent.
const BROOD_OFFSETS: Array[float] = [6.0, 0.0, -6.0]

var coast_index := 0
var coast: Coast
var field: Field
var speed := 1
var is_over := false
## It was brought back from a saved battle, not begun afresh.
var is_continued := false
var selected: Plot
## Never set at the same time as a plot.
var selected_barricade: Barricade
var creeps: Array[Creep] = []
var shots: Array[Shot] = []

var _spawned := 0
var _saved := {}

@onready var ledger: Ledger = $Ledger
@onready var tide: Tide = $Tide
@onready var cannon: Cannon = $Cannon
@onready var roadworks: Roadworks = $Roadworks
@onready var orders: Orders = $Orders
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
	if is_continued:
		_restore(_saved)
		_saved = {}
	else:
		SavedBattle.drop()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST and is_node_ready():
		save()


func _physics_process(_delta: float) -> void:
	for index in speed:
		if not is_over:
			_tick(STEP)


func spawn(id: StringName, road: int, travelled := 0.0) -> Creep:
	var creep: Creep = CREEP.instantiate()
	_spawned += 1
	creep.kind = Catalogue.creep(id)
	creep.serial = _spawned
	creep.name = "%s%d" % [creep.kind.title, _spawned]
	creep.battle = self
	creep.road = road
	creep.route = field.skyway() if creep.kind.flies else field.road(road)
	creep.travelled = travelled
	creep.died.connect(_on_creep_died.bind(creep))
	creep.arrived.connect(_on_creep_arrived.bind(creep))
	creeps.append(creep)
	$Creeps.add_child(creep)
	return creep


func launch(shot: Shot) -> void:
	shot.battle = self
	shots.append(shot)
	$Shots.add_child(shot)


## The creeps whose middles are that near a point.
func creeps_near(point: Vector2, radius: float, with_air: bool) -> Array[Creep]:
	var found: Array[Creep] = []
	for creep in creeps:
		if creep.kind.flies and not with_air:
			continue
		if creep.position.distance_to(point) <= radius:
			found.append(creep)
	return found


## Whether a point is within the reach of some Beacon.
func is_lit(point: Vector2) -> bool:
	for plot in field.plots:
		if plot.tower and plot.tower.lights(point):
			return true
	return false


## Makes this the saved battle, unless it is over. Says whether it did.
func save() -> bool:
	return not is_over and SavedBattle.write(snapshot())


func give_up() -> void:
	is_over = true
	SavedBattle.drop()


## Has the battle start from a snapshot. Call it before the battle enters the tree.
func continue_from(saved: Dictionary) -> void:
	is_continued = true
	coast_index = saved.coast_index
	_saved = saved


## Everything that affects the result, as plain data. Lists keep the order in which they tick.
func snapshot() -> Dictionary:
	var towers := {}
	for index in field.plots.size():
		if field.plots[index].tower:
			towers[index] = field.plots[index].tower.snapshot()
	return {
		"coast_index": coast_index,
		"speed": speed,
		"spawned": _spawned,
		"ledger": ledger.snapshot(),
		"tide": tide.snapshot(),
		"cannon": cannon.snapshot(),
		"barricades": roadworks.snapshot(),
		"towers": towers,
		"creeps": creeps.map(func(creep: Creep) -> Dictionary: return creep.snapshot()),
		"shots": shots.map(func(shot: Shot) -> Dictionary: return shot.snapshot()),
	}


func _restore(saved: Dictionary) -> void:
	speed = saved.speed
	ledger.restore(saved.ledger)
	tide.restore(saved.tide)
	cannon.restore(saved.cannon)
	roadworks.restore(saved.barricades)
	for index: int in saved.towers:
		var entry: Dictionary = saved.towers[index]
		orders.erect(field.plots[index], Catalogue.tower(entry.kind)).restore(entry)
	for entry: Dictionary in saved.creeps:
		# So that each gets back its own name.
		_spawned = entry.serial - 1
		spawn(entry.kind, entry.road, entry.travelled).restore(entry)
	_spawned = saved.spawned
	for entry: Dictionary in saved.shots:
		var shot: Shot = SHOTS[entry.kind].instantiate()
		launch(shot)
		shot.restore(entry)


func _tick(delta: float) -> void:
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
	if ledger.lives <= 0:
		_end(false)
	elif tide.is_spent() and creeps.is_empty():
		_end(true)


func _end(is_won: bool) -> void:
	is_over = true
	orders.select(null)
	SavedBattle.drop()
	if is_won:
		Profile.record(coast_index, ledger.stars())
	Speaker.play(&"won" if is_won else &"lost")
	ended.emit(is_won)


func _remove(creep: Creep) -> void:
	creeps.erase(creep)
	creep.queue_free()


func _on_creep_died(creep: Creep) -> void:
	_remove(creep)
	ledger.reward(creep.kind.bounty)
	effects.burst(creep.position, 12.0, Effects.FOAM)
	effects.note(creep.position, "+%d" % creep.kind.bounty)
	Speaker.play(&"pop")
	if creep.kind.brood:
		var barricade := roadworks.ahead_of(creep)
		var limit := barricade.halt_on(creep.road) if barricade else INF
		for offset in BROOD_OFFSETS:
			spawn(creep.kind.brood, creep.road, clampf(creep.travelled + offset, 0.0, limit))


func _on_creep_arrived(creep: Creep) -> void:
	_remove(creep)
	ledger.lose(creep.kind.toll)
	field.lighthouse.shudder()
	camera.shake()
	Speaker.play(&"bell")
