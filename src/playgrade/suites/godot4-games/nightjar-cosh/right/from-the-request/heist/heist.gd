class_name Heist
extends Node2D
## One job in progress: the root of every level.

signal ended(has_escaped: bool)
signal said(words: String, seconds: float)

enum Alert { UNSEEN, SUSPECTED, HUNTED }

const ALARM_SECONDS := 6.0
const BELL := preload("res://heist/bell.tscn")
const PEBBLE := preload("res://thief/pebble.tscn")
const REMEMBERED: Array[String] = [
	"alert", "alarm_left", "thief_alarm_left", "is_warned", "_is_hunt_counted",
]

var job := 0
var plan: FloorPlan
var tally := Tally.new()
var alert := Alert.UNSEEN
var alarm_left := 0.0
## As much of the bell as is ringing for the thief, and not for a body.
var thief_alarm_left := 0.0
var is_warned := false
var is_over := false
var pieces: Array[Piece] = []
var guards: Array[Guard] = []
var lamps: Array[Lamp] = []
var doors: Array[Door] = []
var telephone: Telephone

var _is_hunt_counted := false
var _pebbles: Array[Pebble] = []
var _bell: AudioStreamPlayer = BELL.instantiate()
var _rings := NoiseRings.new()

@onready var thief: Thief = $Thief


func _ready() -> void:
	plan = FloorPlan.new(self)
	add_child(_bell)
	add_child(_rings)
	thief.heist = self
	for piece: Piece in $Fixtures.get_children() + $Staff.get_children():
		piece.heist = self
		pieces.append(piece)
		if piece is Guard:
			guards.append(piece)
		elif piece is Lamp:
			lamps.append(piece)
		elif piece is Door:
			doors.append(piece)
		elif piece is Telephone:
			telephone = piece
	for piece in pieces:
		piece.enter()


func _physics_process(delta: float) -> void:
	if is_over:
		return
	tally.seconds += delta
	thief.tick(delta)
	for piece in pieces:
		piece.tick(delta)
	_rings.tick(delta)
	_tick_pebbles(delta)
	alarm_left = maxf(alarm_left - delta, 0.0)
	thief_alarm_left = maxf(thief_alarm_left - delta, 0.0)
	if alarm_left == 0.0 and _bell.playing:
		_bell.stop()
	alert = _judge_alert()
	if alert != Alert.HUNTED:
		_is_hunt_counted = false
	if not is_over:
		Jukebox.strike_up("chase" if alert == Alert.HUNTED else "prowl")


func is_lit(point: Vector2) -> bool:
	for lamp in lamps:
		if lamp.shines_on(point):
			return true
	return false


func is_chase_on() -> bool:
	return guards.any(func(guard: Guard) -> bool: return guard.mood == Guard.Mood.CHASE)


func piece_named(piece_name: String) -> Piece:
	for piece in pieces:
		if piece.name == piece_name:
			return piece
	return null


func wedged_door_at(point: Vector2) -> Door:
	for door in doors:
		if door.is_wedged and plan.cell_at(door.position) == plan.cell_at(point):
			return door
	return null


func add_pebble() -> Pebble:
	var pebble: Pebble = PEBBLE.instantiate()
	pebble.heist = self
	add_child(pebble)
	_pebbles.append(pebble)
	return pebble


## A footstep means nothing to a guard who takes the thief for one of the staff.
func make_noise(at: Vector2, carry: float, is_footstep := false) -> void:
	if carry <= 0.0:
		return
	_rings.add(at, carry)
	for guard in guards:
		if is_footstep and guard.is_fooled():
			continue
		if guard.position.distance_to(at) <= carry * guard.hearing:
			guard.investigate(at)


## Rings the bell for the thief, and brings all the staff running.
func raise_alarm(at: Vector2) -> void:
	note_sighting()
	thief_alarm_left = ALARM_SECONDS
	_ring_bell()
	for guard in guards:
		guard.investigate(at, true)


## Rings the bell for a body, but only once for each knockout.
func raise_alarm_over(body: Guard) -> void:
	if body.has_rung:
		return
	body.has_rung = true
	note_found(body)
	_ring_bell()
	for guard in guards:
		if not guard.knows_of(body):
			guard.investigate(body.position, true)


## One hunt counts once, however many join it.
func note_sighting() -> void:
	thief.lose_coat()
	alert = Alert.HUNTED
	if not _is_hunt_counted:
		_is_hunt_counted = true
		tally.spotted += 1


## One knockout counts once, however many find him.
func note_found(body: Guard) -> void:
	if not body.is_found:
		body.is_found = true
		tally.bodies_found += 1


## That body is no longer lying there to be seen to.
func write_off(body: Guard) -> void:
	for guard in guards:
		guard.forget(body)


## The ways through the house have changed.
func reroute() -> void:
	for guard in guards:
		guard.reroute()


func warn() -> void:
	is_warned = true
	say("THE HOUSE IS WARNED", 4.0)
	Jukebox.cue("warned", -3.0)
	for guard in guards:
		guard.heed_warning()


func say(words: String, seconds := 2.0) -> void:
	said.emit(words, seconds)


func finish(has_escaped: bool) -> void:
	if is_over:
		return
	is_over = true
	_bell.stop()
	ended.emit(has_escaped)


func capture() -> Dictionary:
	var board := {}
	for piece in pieces:
		board[String(piece.name)] = piece.capture()
	return {
		"job": job,
		"house": Memory.take(self, REMEMBERED),
		"tally": tally.capture(),
		"thief": thief.capture(),
		"board": board,
		"pebbles": _pebbles.map(func(pebble: Pebble) -> Dictionary: return pebble.capture()),
		"rings": _rings.capture(),
	}


## Only for a job that has just been built. A call from an older build holds less.
func restore(snapshot: Dictionary) -> void:
	Memory.put(self, REMEMBERED, snapshot.get("house", {}))
	tally.restore(snapshot.tally)
	for piece in pieces:
		if snapshot.board.has(String(piece.name)):
			piece.restore(snapshot.board[String(piece.name)])
	thief.restore(snapshot.thief)
	for saved: Dictionary in snapshot.get("pebbles", []):
		add_pebble().restore(saved)
	_rings.restore(snapshot.get("rings", []))
	if alarm_left > 0.0:
		_bell.play()


func _ring_bell() -> void:
	alarm_left = ALARM_SECONDS
	if not _bell.playing:
		_bell.play()


func _tick_pebbles(delta: float) -> void:
	for pebble: Pebble in _pebbles.duplicate():
		pebble.tick(delta)
		if pebble.is_spent():
			_pebbles.erase(pebble)
			pebble.queue_free()


func _judge_alert() -> Alert:
	if alarm_left > 0.0 or is_chase_on():
		return Alert.HUNTED
	for guard in guards:
		if guard.mood in Guard.UNEASY:
			return Alert.SUSPECTED
	return Alert.UNSEEN
