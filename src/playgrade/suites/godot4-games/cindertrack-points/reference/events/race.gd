class_name Race
extends Event
## A race from blocks. A step after SET, and sooner than anyone could react, puts you out.

enum Phase { MARKS, SET, RUNNING, RECALLED, OVER }

const PLACES: Array[String] = ["FIRST", "SECOND", "THIRD", "LAST"]
const MARKS_TIME := 1.2
const SHORTEST_HOLD := 1.0
const LONGEST_HOLD := 1.8
const LINGER := 1.6
const TIME_LIMIT := 30.0
const REACTION := 0.1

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
		var time: float = rival.marks[entry.tier][entry.slot]
		_pacers.append(Pacer.new(runner, time, distance, _obstacles()))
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
				finish(0.0, "DISQUALIFIED")
		Phase.OVER:
			_move_everyone(delta)
			if phase_time >= LINGER and _rivals_home() == _pacers.size():
				finish(_mark, _remark)


func _on_foot(foot: Stride.Foot) -> void:
	if phase == Phase.SET or (phase == Phase.RUNNING and clock < REACTION):
		_recall()
	elif phase == Phase.RUNNING and player.lift <= 0.0:
		stride.step(foot)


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
	noted.emit([0.0])
	board.announce("GO!", 0.7)
	player.kick_up_dust()
	Tannoy.play("gun")


func _recall() -> void:
	enter_phase(Phase.RECALLED)
	noted.emit([0.0])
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
		_remark = "DID NOT FINISH"
		enter_phase(Phase.OVER)
		board.announce(_remark)
		stadium.groan()
	else:
		board.show_readout(Units.time(clock))


func _cross_line(time: float) -> void:
	_mark = time
	noted.emit([time])
	enter_phase(Phase.OVER)
	board.show_readout(Units.time(time))
	board.announce("FINISH")
	board.show_note("%s ACROSS THE LINE" % PLACES[_rivals_home()])
	stadium.cheer()


func _rivals_home() -> int:
	var home := 0
	for pacer in _pacers:
		if pacer.athlete.metres >= distance:
			home += 1
	return home


func _move_everyone(delta: float) -> void:
	_move_player(delta)
	for pacer in _pacers:
		pacer.advance(delta)


func _move_player(delta: float) -> void:
	run_player(delta)


## Where, in metres, the rivals have to hop.
func _obstacles() -> Array[float]:
	return []
