class_name Race
extends Event
## A race from blocks. A step between SET and the gun is a false start, and two put you out.

enum Phase { MARKS, SET, RUNNING, RECALLED, OVER }

const PLACES: Array[String] = ["FIRST", "SECOND", "THIRD", "LAST"]
const MARKS_TIME := 1.2
const SHORTEST_HOLD := 1.0
const LONGEST_HOLD := 1.8
const LINGER := 1.6
const TIME_LIMIT := 30.0
const FALSE_STARTS_ALLOWED := 1

@export var distance := 100.0
## The share of the meet's pace that rivals keep up here.
@export var pace_share := 1.0

var clock := 0.0
## The wait for the gun at each start that there may be, drawn once so that leaving changes none.
var _holds: Array[float] = []
var _false_starts := 0
var _mark := 0.0
var _remark := ""
var _pacers: Array[Pacer] = []


func moment() -> Dictionary:
	return super().merged({
		"clock": clock,
		"holds": _holds,
		"false_starts": _false_starts,
		"mark": _mark,
		"remark": _remark,
	})


func take_up(left: Dictionary) -> void:
	super(left)
	clock = left.clock
	_holds.assign(left.holds)
	_false_starts = left.false_starts
	_mark = left.mark
	_remark = left.remark


func _begin() -> void:
	for _start in FALSE_STARTS_ALLOWED + 1:
		_holds.append(randf_range(SHORTEST_HOLD, LONGEST_HOLD))
	for lane in Season.RIVALS.size():
		var rival := Season.rival(lane)
		var runner: Athlete = $Rivals.get_child(lane)
		runner.dress(rival)
		var top_speed := entry.meet.pace * rival.talent * pace_share
		_pacers.append(Pacer.new(runner, top_speed, distance, _obstacles()))
	_call_to_marks()


func _tick(delta: float) -> void:
	match phase:
		Phase.MARKS:
			if phase_time >= MARKS_TIME:
				_call_set()
		Phase.SET:
			if phase_time >= _holds[_false_starts]:
				_fire()
		Phase.RUNNING:
			_race(delta)
		Phase.RECALLED:
			if phase_time >= LINGER:
				_after_recall()
		Phase.OVER:
			_move_everyone(delta)
			if phase_time >= LINGER:
				best_tape = tape
				finish(_mark, _remark)


func _on_foot(foot: Stride.Foot) -> void:
	if phase == Phase.SET:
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
	_line_up(&"set")
	board.announce("SET")
	Tannoy.play("beep")


func _line_up(pose: StringName) -> void:
	player.go_to_start(pose)
	for pacer in _pacers:
		pacer.athlete.go_to_start(pose)


func _fire() -> void:
	enter_phase(Phase.RUNNING)
	board.announce("GO!", 0.7)
	player.kick_up_dust()
	Tannoy.play("gun")
	record()


func _recall() -> void:
	enter_phase(Phase.RECALLED)
	_false_starts += 1
	player.pose(&"slump")
	board.announce("FALSE START")
	board.show_note("FALSE STARTS %d" % _false_starts)
	Tannoy.play("buzzer")


func _after_recall() -> void:
	if _false_starts > FALSE_STARTS_ALLOWED:
		finish(0.0, "DISQUALIFIED")
	else:
		_call_to_marks()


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
	tape.decide()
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


func _waiting_pose() -> StringName:
	return &"marks" if phase == Phase.MARKS else &"set"


func _shot() -> Dictionary:
	var rivals := []
	for pacer in _pacers:
		rivals.append(pacer.athlete.look())
	return super().merged({"rivals": rivals})


func _show_shot(shot: Dictionary) -> void:
	super(shot)
	for lane in _pacers.size():
		_pacers[lane].athlete.show_look(shot.rivals[lane])


## Where, in metres, the rivals have to hop.
func _obstacles() -> Array[float]:
	return []
