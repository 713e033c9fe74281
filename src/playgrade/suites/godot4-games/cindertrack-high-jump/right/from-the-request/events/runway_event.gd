class_name RunwayEvent
extends Event
## What every field event has: attempts from a run-up, each against the clock and on its own tape.

enum Phase { APPROACH, AIMING, FLYING, JUDGED }

var flight: Flight
var countdown := Countdown.new()
## Whether the attempt that has just been called is his best so far.
var _is_best := false


func moment() -> Dictionary:
	return super().merged({
		"flight": flight.to_data() if flight else [],
		"countdown": countdown.left,
		"is_best": _is_best,
	})


func take_up(left: Dictionary) -> void:
	super(left)
	flight = _blank_flight().restored(left.flight) if left.flight else null
	countdown.left = left.countdown
	_is_best = left.is_best


func _tick(delta: float) -> void:
	match phase:
		Phase.APPROACH:
			run_player(delta)
			if _has_overrun():
				_overrun()
			else:
				_count_down(delta)
		Phase.AIMING:
			_aim(delta)
		Phase.FLYING:
			flight.advance(delta)
			_fly()
			if flight.has_landed():
				_land()
				_judge_flight()
		Phase.JUDGED:
			if phase_time >= _linger():
				if _is_best:
					best_tape = tape
				_move_on()


func _on_foot(foot: Stride.Foot) -> void:
	if phase != Phase.APPROACH:
		return
	if not has_set_off():
		record()
	stride.step(foot)


## Whether he has taken the first step of this attempt.
func has_set_off() -> bool:
	return tape.is_rolling()


func _count_down(delta: float) -> void:
	if countdown.advance(delta):
		Tannoy.play("beep")
	board.show_clock(countdown.seconds())
	if countdown.has_run_out():
		_time_up()


func _next_attempt() -> void:
	enter_phase(Phase.APPROACH)
	flight = null
	tape = Tape.new()
	countdown = Countdown.new()
	stride.halt()
	player.go_to_start(&"stand")
	board.announce("READY", 0.8)
	board.show_clock(countdown.seconds())


## Every attempt ends here, at its call.
func _end_attempt(is_best: bool) -> void:
	enter_phase(Phase.JUDGED)
	tape.decide()
	_is_best = is_best
	player.speed = 0.0


func _show_best(mark: float) -> void:
	board.show_note("BEST %s" if mark > 0.0 else "", mark)


## A flight of this event's kind, to restore a saved one into.
func _blank_flight() -> Flight:
	return Flight.new()


## The seconds from a call to the next attempt.
func _linger() -> float:
	return 0.0


func _has_overrun() -> bool:
	return false


func _overrun() -> void:
	pass


func _time_up() -> void:
	pass


func _aim(_delta: float) -> void:
	pass


func _fly() -> void:
	pass


func _land() -> void:
	pass


func _judge_flight() -> void:
	pass


func _move_on() -> void:
	pass
