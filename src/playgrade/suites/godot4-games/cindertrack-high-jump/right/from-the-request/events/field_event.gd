class_name FieldEvent
extends RunwayEvent
## Three attempts: run up, hold the action to raise the angle, and let go before the line.

const ATTEMPTS := 3
const LOWEST_ANGLE := 10.0
const HIGHEST_ANGLE := 80.0
const DEGREES_A_SECOND := 90.0
const LINGER := 1.6

## Where the foul line is, in metres.
@export var line := 30.0

var attempts: Array[float] = []
var angle := 0.0

@onready var _flag: Node2D = $Flag
@onready var _pointer: Node2D = $Pointer


func best() -> float:
	return 0.0 if attempts.is_empty() else attempts.max()


func moment() -> Dictionary:
	return super().merged({"attempts": attempts, "angle": angle})


func take_up(left: Dictionary) -> void:
	super(left)
	attempts.assign(left.attempts)
	angle = left.angle


func _begin() -> void:
	_flag.position.x = (line + entry.standard) * Units.PIXELS_PER_METRE
	_next_attempt()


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
	super()
	board.show_readout("ATTEMPT %d OF %d" % [attempts.size() + 1, ATTEMPTS])


func _has_overrun() -> bool:
	return player.metres > line


func _overrun() -> void:
	_judge(0.0)


func _time_up() -> void:
	_judge(0.0, "TIME UP")


func _judge_flight() -> void:
	_judge(Units.official_length(flight.along() - line))


func _judge(mark: float, foul_call := "FOUL") -> void:
	_end_attempt(mark > best())
	attempts.append(maxf(mark, 0.0))
	_show_best(best())
	if mark <= 0.0:
		board.announce(foul_call)
		player.pose(&"slump")
		Tannoy.play("buzzer")
		return
	board.announce_length(mark)
	if entry.discipline.reaches(mark, entry.standard):
		stadium.cheer()
	else:
		stadium.groan()


func _linger() -> float:
	return LINGER


func _move_on() -> void:
	if attempts.size() < ATTEMPTS:
		_next_attempt()
	else:
		finish(best(), "" if best() > 0.0 else "THREE FOULS")


func _shot() -> Dictionary:
	return super().merged({"pointer": _look_of(_pointer)})


func _show_shot(shot: Dictionary) -> void:
	super(shot)
	_show_prop(_pointer, shot.pointer)


func _launch() -> Flight:
	return null
