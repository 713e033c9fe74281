class_name Race
extends Event
## A race from blocks. A step after SET, and before he could have heard the gun, disqualifies.

enum Phase { MARKS, SET, RUNNING, RECALLED, OVER }

const PLACES: Array[String] = ["FIRST", "SECOND", "THIRD", "LAST"]
const MARKS_TIME := 1.2
const SHORTEST_HOLD := 1.0
const LONGEST_HOLD := 1.8
const LINGER := 1.6
const TIME_LIMIT := 30.0
## A step sooner than this after the gun is a false start.
const REACTION_TIME := 0.1
## How long the last rival is seen past the line before the result.
const RUN_OUT := 0.4
## How many pixels the camera follows him past the line, so that the rivals' finish stays in view.
const OVERRUN := 140.0
const UNFINISHED := "DID NOT FINISH"

@export var distance := 100.0

var clock := 0.0
var _hold := 0.0
var _mark := 0.0
var _remark := ""
var _pacers: Array[Pacer] = []


func _begin() -> void:
	for lane in Season.RIVALS.size():
		var rival := Season.rival(lane)
		var runner: Athlete = $Rivals.get_child(lane)
		runner.dress(rival)
		_pacers.append(Pacer.new(runner, rival.marks[entry.tier][entry.slot], distance, _obstacles()))
	_call_to_marks()


func _tick(delta: float) -> void:
	match phase:
		Phase.MARKS:
			if phase_time >= MARKS_TIME:
				_call_set()
		Phase.SET:
			if phase_time >= _hold:
				_fire()
		Phase.RUNNING:
			_race(delta)
		Phase.RECALLED:
			if phase_time >= LINGER:
				finish(_mark, _remark)
		Phase.OVER:
			clock += delta
			_move_everyone(delta)
			if phase_time >= LINGER and clock >= _last_rival_time() + RUN_OUT:
				finish(_mark, _remark)


func _on_foot(foot: Stride.Foot) -> void:
	if phase == Phase.SET or (phase == Phase.RUNNING and _is_too_soon()):
		_recall()
	elif phase == Phase.RUNNING and player.lift <= 0.0:
		stride.step(foot)


func _focus() -> float:
	return minf(super(), distance * Units.PIXELS_PER_METRE + OVERRUN)


func _is_too_soon() -> bool:
	return clock < REACTION_TIME and not is_equal_approx(clock, REACTION_TIME)


## Sets the result as it stands.
func _stake(mark: float, remark: String) -> void:
	_mark = mark
	_remark = remark
	var attempts: Array[float] = [mark]
	staked.emit(attempts, remark)


func _call_to_marks() -> void:
	enter_phase(Phase.MARKS)
	stride.halt()
	_line_up(&"marks")
	board.announce("ON YOUR MARKS")
	board.show_readout(Units.time(0.0))


func _call_set() -> void:
	enter_phase(Phase.SET)
	_hold = randf_range(SHORTEST_HOLD, LONGEST_HOLD)
	_line_up(&"set")
	board.announce("SET")
	Tannoy.play("beep")


func _line_up(pose: StringName) -> void:
	player.go_to_start(pose)
	for pacer in _pacers:
		pacer.athlete.go_to_start(pose)


func _fire() -> void:
	enter_phase(Phase.RUNNING)
	_stake(0.0, UNFINISHED)
	board.announce("GO!", 0.7)
	player.kick_up_dust()
	Tannoy.play("gun")


func _recall() -> void:
	enter_phase(Phase.RECALLED)
	_stake(0.0, "DISQUALIFIED")
	_line_up(&"set")
	player.pose(&"slump")
	board.announce("FALSE START")
	Tannoy.play("buzzer")


func _race(delta: float) -> void:
	clock += delta
	_move_everyone(delta)
	if player.metres >= distance:
		var overshoot := (player.metres - distance) / maxf(player.speed, 0.1)
		_cross_line(Units.official_time(clock - overshoot))
	elif clock >= TIME_LIMIT:
		enter_phase(Phase.OVER)
		board.announce(UNFINISHED)
		stadium.groan()
	else:
		board.show_readout(Units.time(clock))


func _cross_line(time: float) -> void:
	_stake(time, "")
	enter_phase(Phase.OVER)
	board.show_readout(Units.time(time))
	board.announce("FINISH")
	board.show_note("%s ACROSS THE LINE" % PLACES[_rivals_ahead_of(time)])
	stadium.cheer()


func _rivals_ahead_of(time: float) -> int:
	var ahead := 0
	for pacer in _pacers:
		if entry.discipline.beats(pacer.time, time):
			ahead += 1
	return ahead


func _last_rival_time() -> float:
	var last := 0.0
	for pacer in _pacers:
		last = maxf(last, pacer.time)
	return last


func _move_everyone(delta: float) -> void:
	_move_player(delta)
	for pacer in _pacers:
		pacer.advance(delta)


func _move_player(delta: float) -> void:
	run_player(delta)


## Where, in metres, the rivals have to hop.
func _obstacles() -> Array[float]:
	return []
