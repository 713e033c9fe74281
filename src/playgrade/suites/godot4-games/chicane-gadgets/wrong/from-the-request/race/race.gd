class_name Race
extends Node3D
## One race. Everything in it is ticked from here, in a fixed order.

signal player_finished(place: int)
signal ended

enum Phase { COUNTDOWN, RACING, FLAG, OVER }

const COUNTDOWN := 3.0
const VICTORY_LAP := 2.0
const REWINDS := 3
const REWIND_TIME := 3.0
const HIT_JOLT := 0.5
const KEPT: Array[StringName] = [&"phase", &"clock", &"_reds"]

var circuit: Circuit
var options: Options
var player_spec: CarSpec
## The silent race behind the menus, which nobody drives and which never ends.
var is_demo := false
var set_record := false

var track: Track
var field: Array[Car] = []
var phase := Phase.COUNTDOWN
## Seconds since the green light.
var clock := 0.0
var frozen := false:
	set = _set_frozen
var rewinds_left := REWINDS

var _reds := 0
## The race as it was before each recent tick, oldest first: as far back as the rewinds could go.
var _history: Array[Dictionary] = []

@onready var player: Car = $Cars/Player
@onready var camera: ChaseCamera = $Camera
@onready var hud: Hud = $Hud
@onready var gadgets: GadgetField = $GadgetField
@onready var _co_driver: CoDriver = $CoDriver
@onready var _marks: SkidMarks = $SkidMarks


func _enter_tree() -> void:
	$Cars/Player.spec = player_spec


func _ready() -> void:
	track = load(circuit.scene).instantiate()
	track.name = "Track"
	add_child(track)
	field.assign($Cars.get_children())
	for car in field:
		car.track = track
		car.driver.race = self
		if not is_demo:
			car.voice.wire_up()
	player.bumped.connect(_on_player_bumped)
	player.spun.connect(_jolt.bind(HIT_JOLT))
	player.rescued.connect(camera.snap)
	_co_driver.called.connect(hud.show_call)
	gadgets.attach(self)
	hud.attach(self)
	line_up()


func _physics_process(delta: float) -> void:
	if frozen:
		return
	if Input.is_action_just_pressed("rewind") and can_rewind():
		rewind()
		return
	if is_under_way():
		_remember()
	clock += delta
	if phase == Phase.COUNTDOWN:
		_count_down()
	else:
		_run(delta)
	for car in field:
		car.body.tick(delta)
		if not is_demo:
			car.voice.tick(delta)
	gadgets.animate(delta)
	camera.tick(delta)
	if hud.visible:
		hud.tick(delta)


## Puts everything back for the start. Restarting does not load the track again.
func line_up() -> void:
	frozen = false
	phase = Phase.RACING if is_demo else Phase.COUNTDOWN
	clock = 0.0 if is_demo else -COUNTDOWN
	set_record = false
	rewinds_left = REWINDS
	_reds = 0
	_history.clear()
	track.gantry.show_reds(0)
	for car in field:
		var slot := track.grid_slot(car.get_index())
		car.place(slot.position, slot.rotation.y)
		car.ghost_left = 0.0
		car.spin_left = 0.0
		car.safe_left = 0.0
		car.disarm()
		car.timing = Timing.new()
		car.timing.covered = track.course.gap(0.0, car.distance)
		car.timing.has_finished = is_demo
		car.controls.let_go()
		car.driver.reset()
		car.voice.hush()
		car.body.tick(0.0)
	gadgets.reset(not is_demo and options.value("gadgets"))
	$Rewind.stop()
	_marks.wipe()
	_co_driver.reset()
	camera.watch(player, is_demo)
	hud.visible = not is_demo
	hud.clear()


func place_of(car: Car) -> int:
	var place := 1
	for other in field:
		if other.timing.is_ahead_of(car.timing):
			place += 1
	return place


func standings() -> Array[Car]:
	var order := field.duplicate()
	order.sort_custom(func(a: Car, b: Car) -> bool: return a.timing.is_ahead_of(b.timing))
	return order


## From the countdown until the player finishes.
func is_under_way() -> bool:
	return not is_demo and phase < Phase.FLAG and not player.timing.has_finished


func can_rewind() -> bool:
	# The clock is shown to the nearest hundredth.
	var is_late_enough := clock >= REWIND_TIME - 0.005 and not _history.is_empty()
	return is_under_way() and is_late_enough and rewinds_left > 0 and not frozen


func rewind() -> void:
	var index := maxi(_history.size() - _ticks_a_rewind(), 0)
	rewinds_left -= 1
	_restore(_history[index])
	_history.resize(index)
	player.timing.is_lap_rewound = true
	$Rewind.play()


## All that take_up() needs, given a race on the same circuit with the same car.
func put_away() -> Dictionary:
	return {
		"has_gadgets": gadgets.is_on,
		"rewinds_left": rewinds_left,
		"skid_marks": _marks.laid,
		"history": _history,
		"now": _capture(),
	}


func take_up(saved: Dictionary) -> void:
	gadgets.reset(saved.has_gadgets)
	rewinds_left = saved.rewinds_left
	_marks.laid.assign(saved.skid_marks)
	_history.assign(saved.history)
	_restore(saved.now)


func change_car(spec: CarSpec) -> void:
	player_spec = spec
	player.spec = spec
	player.body.get_node("Shell").mesh = spec.shell


func _ticks_a_rewind() -> int:
	return roundi(REWIND_TIME * Engine.physics_ticks_per_second)


func _remember() -> void:
	_history.append(_capture())
	while _history.size() > rewinds_left * _ticks_a_rewind():
		_history.pop_front()


func _capture() -> Dictionary:
	var cars := []
	for car in field:
		cars.append(car.capture())
	return {
		"race": Snapshot.take(self, KEPT),
		"cars": cars,
		"gadgets": gadgets.capture(),
		"gantry": track.gantry.capture(),
		"marks": _marks.capture(),
		"co_driver": _co_driver.capture(),
		"camera": camera.capture(),
		"hud": hud.capture(),
	}


func _restore(state: Dictionary) -> void:
	Snapshot.put(self, KEPT, state.race)
	for index in field.size():
		field[index].restore(state.cars[index])
	gadgets.restore(state.gadgets)
	track.gantry.restore(state.gantry)
	_marks.restore(state.marks)
	_co_driver.restore(state.co_driver)
	camera.restore(state.camera, field)
	if not options.value("shake"):
		camera.steady()
	hud.restore(state.hud)


func _count_down() -> void:
	if clock >= 0.0:
		phase = Phase.RACING
		track.gantry.show_green()
		hud.announce("GO!")
		$Go.play()
	elif int(COUNTDOWN + clock) + 1 > _reds:
		_reds += 1
		track.gantry.show_reds(_reds)
		hud.announce(str(int(COUNTDOWN) + 1 - _reds))
		$Beep.play()


func _run(delta: float) -> void:
	for car in field:
		if car.is_spinning():
			car.controls.let_go()
		else:
			car.driver.drive(field, delta)
		car.tick(delta)
		if car.timing.note(clock, track.course.length, circuit.laps) and car == player:
			_on_player_lap()
	Contacts.settle(field)
	gadgets.tick(delta)
	_marks.trail(player)
	if phase == Phase.RACING and not is_demo:
		_co_driver.tick(player)
	elif phase == Phase.FLAG and clock > player.timing.finish_time + VICTORY_LAP:
		phase = Phase.OVER
		hud.visible = false
		ended.emit()


func _on_player_lap() -> void:
	if player.timing.has_finished:
		phase = Phase.FLAG
		hud.announce("FINISH")
		camera.watch(player, true)
		player_finished.emit(place_of(player))
		return
	$Lap.play()
	var is_last := player.timing.laps_done == circuit.laps - 1
	hud.announce("FINAL LAP" if is_last else Words.time(player.timing.last_lap))


func _on_player_bumped(force: float) -> void:
	_jolt(force / 20.0)


func _jolt(strength: float) -> void:
	if options.value("shake"):
		camera.jolt(strength)


func _set_frozen(value: bool) -> void:
	frozen = value
	if not is_node_ready():
		return
	gadgets.set_frozen(value)
	$Rewind.stream_paused = value
	for car in field:
		car.voice.set_frozen(value)
		car.body.set_frozen(value)
