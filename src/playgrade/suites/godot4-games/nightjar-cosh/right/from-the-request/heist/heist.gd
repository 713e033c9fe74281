class_name Heist
extends Node2D
## One job in progress: the root of every level.

signal ended(has_escaped: bool)
signal said(words: String, seconds: float)

enum Alert { UNSEEN, SUSPECTED, HUNTED }

const ALARM_SECONDS := 6.0
const BELL := preload("res://heist/bell.tscn")

var job := 0
var plan: FloorPlan
var tally := Tally.new()
var alert := Alert.UNSEEN
## How much longer the bell rings, whether for her or for a body.
var alarm_left := 0.0
## How much of that is for her.
var thief_alarm_left := 0.0
var is_over := false
var pieces: Array[Piece] = []
var guards: Array[Guard] = []
var lamps: Array[Lamp] = []

var _is_hunt_on := false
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
	for piece in pieces:
		piece.enter()


func _physics_process(delta: float) -> void:
	if is_over:
		return
	tally.seconds += delta
	thief.tick(delta)
	for piece in pieces:
		piece.tick(delta)
	thief.look_about()
	_rings.tick(delta)
	thief_alarm_left = maxf(thief_alarm_left - delta, 0.0)
	alarm_left = maxf(alarm_left - delta, 0.0)
	if alarm_left == 0.0 and _bell.playing:
		_bell.stop()
	_is_hunt_on = thief_alarm_left > 0.0 or guards.any(_is_chasing)
	alert = _judge_alert()
	if not is_over:
		Jukebox.strike_up("chase" if alert == Alert.HUNTED else "prowl")


func is_lit(point: Vector2) -> bool:
	for lamp in lamps:
		if lamp.shines_on(point):
			return true
	return false


## Everyone who is out cold, and not shut in a wardrobe.
func bodies() -> Array[Guard]:
	var lying: Array[Guard] = []
	for guard in guards:
		if guard.is_lying():
			lying.append(guard)
	return lying


func make_noise(at: Vector2, carry: float) -> void:
	if carry <= 0.0:
		return
	_rings.add(at, carry)
	for guard in guards:
		if guard.position.distance_to(at) <= carry * guard.hearing:
			guard.investigate(at)


## Rings the bell, and brings all the staff running.
func raise_alarm(at: Vector2) -> void:
	note_sighting()
	thief_alarm_left = ALARM_SECONDS
	_ring_bell()
	for guard in guards:
		guard.investigate(at, true)


## The same for a body, but only once for each knockout, and it is no sighting of her.
func raise_alarm_over(body: Guard) -> void:
	if body.is_rung_for:
		return
	body.is_rung_for = true
	note_finding(body)
	_ring_bell()
	for guard in guards:
		guard.answer_bell_for(body)


## One knockout counts once, however many find him.
func note_finding(body: Guard) -> void:
	if not body.is_found:
		body.is_found = true
		tally.bodies_found += 1


## One hunt counts once, however many join it.
func note_sighting() -> void:
	if not _is_hunt_on:
		_is_hunt_on = true
		tally.spotted += 1
		alert = Alert.HUNTED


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
	return {"job": job, "tally": tally.capture(), "thief": thief.capture(), "board": board}


func restore(snapshot: Dictionary) -> void:
	tally.restore(snapshot.tally)
	thief.restore(snapshot.thief)
	for piece in pieces:
		piece.restore(snapshot.board.get(String(piece.name), {}))


func _ring_bell() -> void:
	alarm_left = ALARM_SECONDS
	if not _bell.playing:
		_bell.play()


func _is_chasing(guard: Guard) -> bool:
	return guard.mood == Guard.Mood.CHASE


func _judge_alert() -> Alert:
	if alarm_left > 0.0 or _is_hunt_on:
		return Alert.HUNTED
	var worst := Alert.UNSEEN
	for guard in guards:
		if guard.mood in [Guard.Mood.CURIOUS, Guard.Mood.SEARCH, Guard.Mood.RESCUE]:
			worst = Alert.SUSPECTED
	return worst
