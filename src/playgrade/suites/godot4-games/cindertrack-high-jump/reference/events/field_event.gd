class_name FieldEvent
extends Event
## Three attempts: run up, hold the action to raise the angle, and let go before the line.

enum Phase { APPROACH, AIMING, FLYING, JUDGED }

const ATTEMPTS := 3
const LOWEST_ANGLE := 10.0
const HIGHEST_ANGLE := 80.0
const DEGREES_A_SECOND := 90.0
const LINGER := 1.6

## Where the foul line is, in metres.
@export var line := 30.0

var attempts: Array[float] = []
var angle := 0.0
var flight: Flight
var _clock := AttemptClock.new()

@onready var _flag: Node2D = $Flag
@onready var _pointer: Node2D = $Pointer


func best() -> float:
	return 0.0 if attempts.is_empty() else attempts.max()


func _begin() -> void:
	_flag.position.x = (line + entry.standard) * Units.PIXELS_PER_METRE
	_clock.warned.connect(Tannoy.play.bind("tick"))
	Prefs.changed.connect(_show_marks)
	_next_attempt()


func _tick(delta: float) -> void:
	match phase:
		Phase.APPROACH:
			run_player(delta)
			_clock.advance(delta)
			board.show_clock(_clock.reading())
			if player.metres > line or _clock.has_run_out():
				_judge(0.0)
		Phase.AIMING:
			_aim(delta)
		Phase.FLYING:
			flight.advance(delta)
			_fly()
			if flight.has_landed():
				_land()
				_judge(Units.official_length(flight.along() - line))
		Phase.JUDGED:
			if phase_time >= LINGER:
				_move_on()


func _on_foot(foot: Stride.Foot) -> void:
	if phase == Phase.APPROACH:
		film.is_rolling = true
		stride.step(foot)


func _on_action() -> void:
	if phase != Phase.APPROACH or player.speed <= 0.0:
		return
	enter_phase(Phase.AIMING)
	angle = LOWEST_ANGLE
	player.pose(&"plant")
	_pointer.position = player.position + Vector2(0, -34)
	_pointer.show()


func _looks() -> Dictionary:
	var parts := Snapshot.parts("pointer", _pointer, ["visible", "transform"])
	return parts.merged(super()).merged({"flight": [self, "flight"]})


func _workings() -> Dictionary:
	var parts := Snapshot.parts("", self, ["attempts", "angle"])
	return parts.merged(super()).merged(Snapshot.parts("clock", _clock))


func _aim(delta: float) -> void:
	angle = minf(angle + DEGREES_A_SECOND * delta, HIGHEST_ANGLE)
	_pointer.rotation_degrees = -angle
	board.show_readout("ANGLE %d" % angle)
	if angle >= HIGHEST_ANGLE or not Input.is_action_pressed("action"):
		_pointer.hide()
		enter_phase(Phase.FLYING)
		flight = _launch()
		Tannoy.play("whoosh")


func _next_attempt() -> void:
	enter_phase(Phase.APPROACH)
	flight = null
	_clock.reset()
	board.show_clock(_clock.reading())
	stride.halt()
	player.go_to_start(&"stand")
	board.announce("READY", 0.8)
	board.show_readout("ATTEMPT %d OF %d" % [attempts.size() + 1, ATTEMPTS])
	_show_marks()


func _judge(mark: float) -> void:
	enter_phase(Phase.JUDGED)
	attempts.append(maxf(mark, 0.0))
	player.speed = 0.0
	if mark <= 0.0:
		player.pose(&"slump")
		Tannoy.play("buzzer")
	elif entry.discipline.reaches(mark, entry.standard):
		stadium.cheer()
	else:
		stadium.groan()
	_show_marks()


func _show_marks() -> void:
	board.show_note("BEST %s" % entry.discipline.words(best()) if best() > 0.0 else "")
	if phase == Phase.JUDGED and _clock.has_run_out():
		board.announce("TIME UP")
	elif phase == Phase.JUDGED:
		board.announce(Units.length(attempts[-1]) if attempts[-1] > 0.0 else "FOUL")


func _move_on() -> void:
	film.cut(attempts[-1] == best())
	if attempts.size() < ATTEMPTS:
		_next_attempt()
	else:
		finish(best(), "" if best() > 0.0 else "THREE FOULS")


func _launch() -> Flight:
	return null


func _fly() -> void:
	pass


func _land() -> void:
	pass
