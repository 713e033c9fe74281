class_name FieldEvent
extends Event
## Three attempts: run up, hold the action to raise the angle, and let go before the line.

enum Phase { APPROACH, AIMING, FLYING, JUDGED }

const ATTEMPTS := Discipline.FIELD_ATTEMPTS
const LOWEST_ANGLE := 10.0
const HIGHEST_ANGLE := 80.0
const DEGREES_A_SECOND := 90.0
const LINGER := 1.6
const ALL_FOUL := "THREE FOULS"

## Where the foul line is, in metres.
@export var line := 30.0

var attempts: Array[float] = []
var angle := 0.0
var flight: Flight
var _has_stepped := false

@onready var _flag: Node2D = $Flag
@onready var _pointer: Node2D = $Pointer


func best() -> float:
	return 0.0 if attempts.is_empty() else attempts.max()


func _begin() -> void:
	attempts = entry.attempts.duplicate()
	_flag.visible = entry.target > 0.0
	_flag.position.x = (line + entry.target) * Units.PIXELS_PER_METRE
	Prefs.changed.connect(_show_marks)
	_next_attempt()


func _tick(delta: float) -> void:
	match phase:
		Phase.APPROACH:
			run_player(delta)
			if player.metres > line:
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
	if phase != Phase.APPROACH:
		return
	stride.step(foot)
	if not _has_stepped:
		_has_stepped = true
		# Until it is judged, this attempt is a foul.
		var with_foul: Array[float] = attempts.duplicate()
		with_foul.append(0.0)
		staked.emit(with_foul, _remark())


func _on_action() -> void:
	if phase != Phase.APPROACH or player.speed <= 0.0:
		return
	enter_phase(Phase.AIMING)
	angle = LOWEST_ANGLE
	player.pose(&"plant")
	_pointer.position = player.position + Vector2(0, -34)
	_pointer.show()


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
	_has_stepped = false
	stride.halt()
	player.go_to_start(&"stand")
	board.announce("READY", 0.8)
	board.show_readout("ATTEMPT %d OF %d" % [attempts.size() + 1, ATTEMPTS])
	_show_marks()


func _judge(mark: float) -> void:
	enter_phase(Phase.JUDGED)
	attempts.append(maxf(mark, 0.0))
	staked.emit(attempts, _remark())
	player.speed = 0.0
	if mark <= 0.0:
		player.pose(&"slump")
		Tannoy.play("buzzer")
	elif not entry.discipline.beats(entry.target, mark):
		stadium.cheer()
	else:
		stadium.groan()
	_show_marks()


func _show_marks() -> void:
	board.show_note("BEST %s" % entry.discipline.words(best()) if best() > 0.0 else "")
	if phase == Phase.JUDGED:
		board.announce(Units.length(attempts[-1]) if attempts[-1] > 0.0 else "FOUL")


func _move_on() -> void:
	if attempts.size() < ATTEMPTS:
		_next_attempt()
	else:
		finish(best(), _remark())


func _remark() -> String:
	return "" if best() > 0.0 else ALL_FOUL


func _launch() -> Flight:
	return null


func _fly() -> void:
	pass


func _land() -> void:
	pass
