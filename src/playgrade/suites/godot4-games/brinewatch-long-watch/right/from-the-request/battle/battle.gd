class_name Battle
extends Node2D
## One attempt at one coast. It owns the clock, and ticks everything else.

signal ended(is_won: bool)
## It has been put into the state of another moment.
signal restored

enum Start { FRESH, CONTINUED, REPLAYED }

const STEP := 1.0 / 60.0
const TOP_SPEED := 3
const CREEP := preload("res://battle/creep.tscn")
const BARRICADE := preload("res://battle/barricade.tscn")
## Where a brood lands, along the road from its parent.
const BROOD_OFFSETS: Array[float] = [6.0, 0.0, -6.0]
const TURNS := 3
## How far one turn goes back: ten seconds.
const TURN_TICKS := 600

var coast_index := 0
var coast: Coast
var field: Field
var speed := 1
var is_over := false
var is_won := false
var selected: Plot
var selected_barricade: Barricade
var creeps: Array[Creep] = []
var shots: Array[Shot] = []
var barricades: Array[Barricade] = []
var start := Start.FRESH
## The battle's own time, in steps.
var ticks := 0
var turns_left := TURNS
var journal := Journal.new()

var _spawned := 0
## What it continues or replays.
var _record := {}
var _is_given_up := false

@onready var ledger: Ledger = $Ledger
@onready var tide: Tide = $Tide
@onready var cannon: Cannon = $Cannon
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
	match start:
		Start.FRESH:
			SavedBattle.drop()
			_note_snapshot()
		Start.CONTINUED:
			speed = _record.speed
			_restore(_record.state)


func _physics_process(_delta: float) -> void:
	for index in speed:
		if is_over:
			return
		if is_replay():
			_repeat_orders()
		_tick(STEP)


## Makes it continue or replay a record(). Call this before it enters the tree.
func prepare(from: Dictionary, how: Start) -> void:
	_record = from
	start = how
	coast_index = from.coast
	turns_left = from.turns_left
	journal.restore(from.journal)


## The battle as it stands and how it got there, as plain data.
func record() -> Dictionary:
	return {
		"coast": coast_index,
		"speed": speed,
		"turns_left": turns_left,
		"is_won": is_won,
		"journal": journal.capture(),
		"state": _capture(),
	}


func is_replay() -> bool:
	return start == Start.REPLAYED


## Whether it is still being fought, and so takes orders.
func is_live() -> bool:
	return not is_over and not is_replay()


func save() -> void:
	if is_live() and not _is_given_up:
		SavedBattle.write(record())


func give_up() -> void:
	_is_given_up = true
	SavedBattle.drop()


func can_turn_back() -> bool:
	return turns_left > 0 and not is_won and not is_replay() and not get_tree().paused


## Goes back to the last snapshot before the moment wanted, and plays on to it in silence.
func turn_back() -> void:
	var moment := maxi(ticks - TURN_TICKS, 0)
	turns_left -= 1
	is_over = false
	Speaker.is_hushed = true
	_restore(journal.cut(moment))
	while ticks < moment:
		_repeat_orders()
		_step(STEP)
	Speaker.is_hushed = false
	effects.clear()
	camera.settle()
	field.lighthouse.settle()
	restored.emit()


func spawn(id: StringName, road: int, travelled := 0.0) -> Creep:
	var creep: Creep = CREEP.instantiate()
	_spawned += 1
	creep.battle = self
	creep.kind = Catalogue.creep(id)
	creep.name = "%s%d" % [creep.kind.title, _spawned]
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


func stand_barricade(tile: Vector2i) -> Barricade:
	var barricade: Barricade = BARRICADE.instantiate()
	barricade.name = "Barricade%d_%d" % [tile.x, tile.y]
	barricade.tile = tile
	barricade.fell.connect(_on_barricade_fell.bind(barricade))
	barricades.append(barricade)
	$Barricades.add_child(barricade)
	return barricade


func barricade_at(tile: Vector2i) -> Barricade:
	for barricade in barricades:
		if barricade.tile == tile:
			return barricade
	return null


## Whether a point is within the reach of some Beacon.
func is_lit(point: Vector2) -> bool:
	for plot in field.plots:
		var tower := plot.tower
		if tower and tower.kind.shines and plot.position.distance_to(point) <= tower.reach():
			return true
	return false


## The creeps above ground whose middles are that near a point.
func creeps_near(point: Vector2, radius: float, with_air: bool) -> Array[Creep]:
	var found: Array[Creep] = []
	for creep in creeps:
		if creep.kind.flies and not with_air:
			continue
		if creep.position.distance_to(point) <= radius and not creep.is_buried():
			found.append(creep)
	return found


func _tick(delta: float) -> void:
	_step(delta)
	if is_replay():
		if ticks >= _record.state.ticks:
			_end_replay()
	elif ledger.lives <= 0:
		_end(false)
	elif tide.is_spent() and creeps.is_empty():
		_end(true)
	elif ticks % Journal.SNAPSHOT_TICKS == 0:
		_note_snapshot()


func _step(delta: float) -> void:
	ticks += 1
	tide.tick(delta)
	cannon.tick(delta)
	for barricade in barricades:
		barricade.tick(delta)
	for creep: Creep in creeps.duplicate():
		creep.tick(delta)
	for plot in field.plots:
		if plot.tower:
			plot.tower.tick(delta)
	for shot: Shot in shots.duplicate():
		if shot.tick(delta):
			shots.erase(shot)
			shot.queue_free()


func _end(has_won: bool) -> void:
	is_over = true
	is_won = has_won
	orders.select(null)
	if not is_replay():
		SavedBattle.drop()
		if is_won:
			Profile.record(coast_index, ledger.stars())
	Speaker.play(&"won" if is_won else &"lost")
	ended.emit(is_won)


func _end_replay() -> void:
	# The two differ only if a rig had a hand in the battle, which the journal knows nothing of.
	if _capture() != _record.state:
		_restore(_record.state)
	_end(_record.is_won)


func _repeat_orders() -> void:
	for order in journal.orders_at(ticks):
		orders.obey(order)


func _note_snapshot() -> void:
	journal.note_snapshot(_capture(), ticks - turns_left * TURN_TICKS)


## A snapshot: all that bears on what happens next.
func _capture() -> Dictionary:
	var towers := {}
	for plot in field.plots:
		if plot.tower:
			towers[plot.get_index()] = plot.tower.capture()
	return {
		"ticks": ticks,
		"spawned": _spawned,
		"ledger": ledger.capture(),
		"tide": tide.capture(),
		"cannon": cannon.reload_left,
		"towers": towers,
		"barricades": _capture_each(barricades),
		"creeps": _capture_each(creeps),
		"shots": _capture_each(shots),
	}


func _capture_each(things: Array) -> Array:
	var states := []
	for thing: Node in things:
		states.append(thing.capture())
	return states


## Creeps refer to barricades, and shots to creeps, so they are put back in that order.
func _restore(state: Dictionary) -> void:
	_clear()
	ticks = state.ticks
	ledger.restore(state.ledger)
	tide.restore(state.tide)
	cannon.reload_left = state.cannon
	for each: Dictionary in state.barricades:
		stand_barricade(each.tile).restore(each)
	for each: Dictionary in state.creeps:
		_spawned = state.spawned
		spawn(each.id, each.road).restore(each)
	_spawned = state.spawned
	for index: int in state.towers:
		var each: Dictionary = state.towers[index]
		orders.erect(field.plots[index], Catalogue.tower(each.id)).restore(each)
	for each: Dictionary in state.shots:
		var shot: Shot = (load(each.scene) as PackedScene).instantiate()
		launch(shot)
		shot.restore(each)
	restored.emit()


func _clear() -> void:
	orders.select(null)
	for plot in field.plots:
		plot.clear()
	for holder: Node in [$Barricades, $Creeps, $Shots]:
		for thing in holder.get_children():
			holder.remove_child(thing)
			thing.queue_free()
	barricades.clear()
	creeps.clear()
	shots.clear()


func _remove(creep: Creep) -> void:
	creeps.erase(creep)
	creep.queue_free()


func _on_creep_died(creep: Creep) -> void:
	_remove(creep)
	var prize := creep.kind.bounty + creep.loot
	ledger.reward(prize)
	effects.burst(creep.position, 12.0, Effects.FOAM)
	effects.note(creep.position, "+%d" % prize)
	Speaker.play(&"pop")
	if creep.kind.brood:
		for offset in BROOD_OFFSETS:
			spawn(creep.kind.brood, creep.road, creep.reachable(offset))


func _on_creep_arrived(creep: Creep) -> void:
	if creep.kind.theft > 0:
		_rob(creep)
	else:
		_remove(creep)
	ledger.lose(creep.kind.toll)
	field.lighthouse.shudder()
	camera.shake()
	Speaker.play(&"bell")


func _rob(thief: Creep) -> void:
	thief.turn_home(ledger.forfeit(thief.kind.theft))
	if thief.loot > 0:
		effects.note(thief.position, "-%d" % thief.loot)
		Speaker.play(&"filch")


func _on_barricade_fell(barricade: Barricade) -> void:
	barricades.erase(barricade)
	if selected_barricade == barricade:
		selected_barricade = null
	effects.burst(barricade.position, 24.0, Effects.TIMBER)
	$Barricades.remove_child(barricade)
	barricade.queue_free()
	Speaker.play(&"crash")
