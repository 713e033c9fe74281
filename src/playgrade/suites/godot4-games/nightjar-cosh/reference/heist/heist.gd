class_name Heist
extends Node2D
## One job in progress: the root of every level.

signal ended(has_escaped: bool)
signal said(words: String, seconds: float)

enum Alert { UNSEEN, SUSPECTED, HUNTED }

const ALARM_SECONDS := 6.0
const BELL := preload("res://heist/bell.tscn")
const KEPT := ["alert", "alarm_left", "is_sighted", "is_warned"]

var job := 0
var plan: FloorPlan
var tally := Tally.new()
var alert := Alert.UNSEEN
var alarm_left := 0.0
var is_over := false
## This hunt has been counted against the thief.
var is_sighted := false
## A man who was knocked out has got through on the telephone.
var is_warned := false
var telephone: Telephone
var pieces: Array[Piece] = []
var guards: Array[Guard] = []
var lamps: Array[Lamp] = []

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
	alarm_left = maxf(alarm_left - delta, 0.0)
	if alarm_left == 0.0 and _bell.playing:
		_bell.stop()
	alert = _judge_alert()
	is_sighted = is_sighted and alert == Alert.HUNTED
	if not is_over:
		Jukebox.strike_up("chase" if alert == Alert.HUNTED else "prowl")


func is_lit(point: Vector2) -> bool:
	for lamp in lamps:
		if lamp.shines_on(point):
			return true
	return false


func make_noise(at: Vector2, carry: float, is_footstep := false) -> void:
	if carry <= 0.0:
		return
	_rings.add(at, carry)
	for guard in guards:
		if is_footstep and guard.is_fooled():
			continue
		if guard.position.distance_to(at) <= carry * guard.hearing:
			guard.investigate(at)


## The men who lie out cold in the open.
func bodies() -> Array[Guard]:
	return guards.filter(func(guard: Guard) -> bool: return guard.is_lying_out())


## A camera or a beam has found him. It rings for him only once.
func report_body(body: Guard) -> void:
	if not body.sleep.is_rung_for:
		body.sleep.is_rung_for = true
		body.sleep.note_found(tally)
		_ring(body.position)


func warn() -> void:
	is_warned = true
	say("THE HOUSE IS WARNED", 3.0)
	Jukebox.cue("ring", -2.0, 0.8)


func raise_alarm(at: Vector2) -> void:
	note_sighting()
	_ring(at)


## Rings the bell, and brings all the staff running.
func _ring(at: Vector2) -> void:
	alarm_left = ALARM_SECONDS
	if not _bell.playing:
		_bell.play()
	for guard in guards:
		guard.investigate(at, true)


## One hunt counts once, however many join it.
func note_sighting() -> void:
	thief.coat.is_worn = false
	if not is_sighted:
		is_sighted = true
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
	var snapshot := Memo.take(self, KEPT)
	snapshot.pebbles = []
	for child in get_children():
		if child is Pebble and not child.has_landed:
			snapshot.pebbles.append([child.position, child.landing])
	snapshot.merge({"job": job, "tally": tally.capture(), "thief": thief.capture(), "board": board})
	return snapshot


func restore(snapshot: Dictionary) -> void:
	Memo.give(self, KEPT, snapshot)
	_bell.playing = alarm_left > 0.0
	tally.restore(snapshot.tally)
	thief.restore(snapshot.thief)
	for piece in pieces:
		piece.restore(snapshot.board.get(String(piece.name), {}))
	for flight: Array in snapshot.get("pebbles", []):
		var pebble: Pebble = Thief.PEBBLE.instantiate()
		add_child(pebble)
		pebble.fly(self, flight[0], flight[1])


func _judge_alert() -> Alert:
	if alarm_left > 0.0:
		return Alert.HUNTED
	var worst := Alert.UNSEEN
	for guard in guards:
		if guard.mood == Guard.Mood.CHASE:
			return Alert.HUNTED
		if guard.mood not in [Guard.Mood.ROUND, Guard.Mood.OUT]:
			worst = Alert.SUSPECTED
	return worst
