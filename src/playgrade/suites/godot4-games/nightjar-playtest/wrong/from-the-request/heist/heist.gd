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
var traffic: Traffic
var tally := Tally.new()
var alert := Alert.UNSEEN
var alarm_left := 0.0
var is_over := false
var pieces: Array[Piece] = []
var guards: Array[Guard] = []
var lamps: Array[Lamp] = []
var doors: Array[Door] = []

var _bell: AudioStreamPlayer = BELL.instantiate()
var _rings := NoiseRings.new()

@onready var thief: Thief = $Thief


func _ready() -> void:
	plan = FloorPlan.new(self)
	traffic = Traffic.new(self)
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
	for piece in pieces:
		piece.enter()


func _physics_process(delta: float) -> void:
	if is_over:
		return
	tally.seconds += delta
	thief.tick(delta)
	traffic.tick(delta)
	for piece in pieces:
		piece.tick(delta)
	thief.check_light()
	_rings.tick(delta)
	alarm_left = maxf(alarm_left - delta, 0.0)
	if alarm_left == 0.0 and _bell.playing:
		_bell.stop()
	alert = _judge_alert()
	if not is_over:
		Jukebox.strike_up("chase" if alert == Alert.HUNTED else "prowl")


func is_lit(point: Vector2) -> bool:
	for lamp in lamps:
		if lamp.shines_on(point):
			return true
	return false


func make_noise(at: Vector2, carry: float) -> void:
	if carry <= 0.0:
		return
	_rings.add(at, carry)
	for guard in guards:
		if plan.is_in_earshot(at, guard.position, carry * guard.hearing):
			guard.investigate(at)


## Rings the bell, and brings all the staff running.
func raise_alarm(at: Vector2) -> void:
	note_sighting()
	alarm_left = ALARM_SECONDS
	if not _bell.playing:
		_bell.play()
	for guard in guards:
		guard.investigate(at, true)


## One hunt counts once, however many join it.
func note_sighting() -> void:
	if alert != Alert.HUNTED:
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
	return {
		"job": job,
		"tally": tally.capture(),
		"thief": thief.capture(),
		"board": board,
		"traffic": traffic.capture(),
	}


func restore(snapshot: Dictionary) -> void:
	tally.restore(snapshot.tally)
	thief.restore(snapshot.thief)
	for piece in pieces:
		if snapshot.board.has(String(piece.name)):
			piece.restore(snapshot.board[String(piece.name)])
	traffic.restore(snapshot.get("traffic", {}))
	if not snapshot.has("traffic"):
		# An older build's call, which may have guards in a heap or in a doorway.
		for guard in guards:
			guard.find_room()
		for door in doors:
			door.admit_staff()
	thief.look_about()
	alert = _judge_alert()
	for piece in pieces:
		if piece is Watcher:
			piece.pose()


func _judge_alert() -> Alert:
	if alarm_left > 0.0:
		return Alert.HUNTED
	var worst := Alert.UNSEEN
	for guard in guards:
		if guard.mood == Guard.Mood.CHASE:
			return Alert.HUNTED
		if guard.mood in [Guard.Mood.CURIOUS, Guard.Mood.SEARCH]:
			worst = Alert.SUSPECTED
	return worst
