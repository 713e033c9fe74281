class_name Race
extends Node3D
## One race. Everything in it is ticked from here, in a fixed order.

signal player_finished(place: int)
signal ended

enum Phase { COUNTDOWN, RACING, FLAG, OVER }

const COUNTDOWN := 3.0
const VICTORY_LAP := 2.0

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

var _reds := 0

@onready var player: Car = $Cars/Player
@onready var camera: ChaseCamera = $Camera
@onready var hud: Hud = $Hud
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
		car.placed.connect(_on_car_placed)
		if not is_demo:
			car.voice.wire_up()
	player.bumped.connect(_on_player_bumped)
	player.rescued.connect(camera.snap)
	_co_driver.called.connect(hud.show_call)
	hud.attach(self)
	line_up()


func _physics_process(delta: float) -> void:
	if frozen:
		return
	clock += delta
	if phase == Phase.COUNTDOWN:
		_count_down()
	else:
		_run(delta)
	for car in field:
		car.body.tick(delta)
		if not is_demo:
			car.voice.tick(delta)
	camera.tick(delta)
	if hud.visible:
		hud.tick(delta)


## Puts everything back for the start. Restarting does not load the track again.
func line_up() -> void:
	frozen = false
	phase = Phase.RACING if is_demo else Phase.COUNTDOWN
	clock = 0.0 if is_demo else -COUNTDOWN
	set_record = false
	_reds = 0
	for car in field:
		var slot := track.grid_slot(car.get_index())
		car.place(slot.position, slot.rotation.y)
		car.ghost_left = 0.0
		car.timing = Timing.new()
		car.timing.covered = track.course.gap(0.0, car.distance)
		car.timing.has_finished = is_demo
		car.controls.let_go()
		car.voice.hush()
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
		car.driver.drive(field, delta)
		car.tick(delta)
		if car.timing.note(clock, track.course.length, circuit.laps) and car == player:
			_on_player_lap()
	Contacts.settle(field)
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


func _on_car_placed() -> void:
	for car in field:
		car.driver.startle()


func _on_player_bumped(force: float) -> void:
	if options.value("shake"):
		camera.jolt(force / 20.0)


func _set_frozen(value: bool) -> void:
	frozen = value
	for car in field:
		car.voice.set_frozen(value)
		car.body.set_frozen(value)
