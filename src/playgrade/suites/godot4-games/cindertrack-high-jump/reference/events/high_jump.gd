extends Event
## The bar goes up until he has missed three times in a row.

enum Phase { WAITING, APPROACH, FLYING, JUDGED }

const BAR := 20.0
const TAKE_OFF := 18.0
const EARLIEST := 16.0
const LANDING := 22.0
const SPRING := 0.22
const PENALTY := 0.3
const RISE_TIME := 0.45
const DROP_TIME := 0.45
const MAT_HEIGHT := 0.3
const DAYLIGHT := 0.1
const LINGER := 2.0

var _ladder: Ladder
var _clock := AttemptClock.new()
var _is_clear := false
var _took_off_at := 0.0
var _peak := 0.0
## Seconds since he took off; below 0 unless he is in the air.
var _aloft := -1.0

@onready var _crossbar: Crossbar = $Crossbar


func _unhandled_input(input: InputEvent) -> void:
	super(input)
	if input.is_action_pressed("pass") and phase == Phase.WAITING and _ladder.bar < Ladder.TOP:
		_ladder.raise()
		Tannoy.play("click")
		_next_attempt()


func _begin() -> void:
	_ladder = Ladder.new(entry.meet.opening_height)
	_clock.warned.connect(Tannoy.play.bind("tick"))
	Prefs.changed.connect(_show_marks)
	_next_attempt()


func _tick(delta: float) -> void:
	_crossbar.advance(delta)
	if _aloft >= 0.0:
		_fly(delta)
	match phase:
		Phase.WAITING, Phase.APPROACH:
			_approach(delta)
		Phase.JUDGED:
			if phase_time >= LINGER:
				_move_on()


func _on_foot(foot: Stride.Foot) -> void:
	if phase == Phase.WAITING:
		enter_phase(Phase.APPROACH)
		film.is_rolling = true
	if phase == Phase.APPROACH:
		stride.step(foot)


func _on_action() -> void:
	if phase != Phase.APPROACH or player.metres < EARLIEST:
		return
	enter_phase(Phase.FLYING)
	var worth := SPRING * player.speed - PENALTY * absf(player.metres - TAKE_OFF)
	player.pose(&"leap")
	player.kick_up_dust()
	Tannoy.play("whoosh")
	_is_clear = worth >= _crossbar.height
	_peak = worth + DAYLIGHT if _is_clear else maxf(worth - 0.4, 0.5)
	_took_off_at = player.metres
	_aloft = 0.0


func _looks() -> Dictionary:
	return super().merged(Snapshot.parts("bar", _crossbar, ["height", "down_for"]))


func _workings() -> Dictionary:
	var parts := Snapshot.parts("", self, ["_is_clear", "_took_off_at", "_peak", "_aloft"])
	parts.merge(Snapshot.parts("ladder", _ladder))
	return parts.merged(super()).merged(Snapshot.parts("clock", _clock))


func _approach(delta: float) -> void:
	run_player(delta)
	_clock.advance(delta)
	board.show_clock(_clock.reading())
	if player.metres >= BAR:
		player.pose(&"slump")
		_crossbar.knock()
		_miss("MISS")
	elif _clock.has_run_out():
		player.pose(&"slump")
		Tannoy.play("buzzer")
		_miss("TIME UP")


func _fly(delta: float) -> void:
	_aloft += delta
	var rise := minf(_aloft / RISE_TIME, 1.0)
	var drop := clampf((_aloft - RISE_TIME) / DROP_TIME, 0.0, 1.0)
	player.metres = lerpf(lerpf(_took_off_at, BAR, rise), LANDING, drop)
	player.lift = lerpf(_peak * rise * (2.0 - rise), MAT_HEIGHT, drop * drop)
	if rise == 1.0 and phase == Phase.FLYING:
		_reach_bar()
	if drop == 1.0:
		_aloft = -1.0
		Tannoy.play("thud")


func _reach_bar() -> void:
	player.pose(&"land")
	if _is_clear:
		_ladder.clear()
		stadium.cheer()
		_judge("CLEAR")
	else:
		_crossbar.knock()
		_miss("MISS")


func _miss(words: String) -> void:
	_ladder.miss()
	_judge(words)


func _judge(words: String) -> void:
	enter_phase(Phase.JUDGED)
	player.speed = 0.0
	board.announce(words)
	_show_marks()


func _move_on() -> void:
	film.cut(_is_clear)
	if _ladder.is_over():
		finish(_ladder.best / 100.0, "" if _ladder.best > 0 else "NO HEIGHT CLEARED")
	else:
		_next_attempt()


func _next_attempt() -> void:
	enter_phase(Phase.WAITING)
	_is_clear = false
	_crossbar.put_up(_ladder.bar / 100.0)
	_clock.reset()
	stride.halt()
	player.go_to_start(&"stand")
	board.announce("READY", 0.8)
	board.show_clock(_clock.reading())
	_show_marks()


func _show_marks() -> void:
	board.show_readout("BAR %s" % Units.length(_crossbar.height))
	var note := "MISSES %d" % _ladder.misses
	if _ladder.best > 0:
		note += "    BEST %s" % Units.length(_ladder.best / 100.0)
	board.show_note(note)
