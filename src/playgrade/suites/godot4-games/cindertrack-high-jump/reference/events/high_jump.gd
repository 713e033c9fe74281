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
var _bar_height := 0.0
var _height := 0.0
var _leap: Tween

@onready var _crossbar: Crossbar = $Crossbar


func _unhandled_input(input: InputEvent) -> void:
	super(input)
	if input.is_action_pressed("pass") and phase == Phase.WAITING and _ladder.bar < Ladder.TOP:
		_ladder.raise()
		progressed.emit(_ladder.to_data())
		Tannoy.play("click")
		_next_attempt()


func _begin() -> void:
	_ladder = Ladder.new(entry.meet.opening_height, saved)
	_clock.warned.connect(Tannoy.play.bind("tick"))
	Prefs.changed.connect(_show_card)
	_move_on()


func _tick(delta: float) -> void:
	match phase:
		Phase.WAITING, Phase.APPROACH:
			_approach(delta)
		Phase.JUDGED:
			if phase_time >= LINGER:
				_move_on()


func _on_foot(foot: Stride.Foot) -> void:
	if phase == Phase.WAITING:
		enter_phase(Phase.APPROACH)
	if phase == Phase.APPROACH:
		stride.step(foot)


func _on_action() -> void:
	if phase != Phase.APPROACH or player.metres < EARLIEST:
		return
	enter_phase(Phase.FLYING)
	_height = SPRING * player.speed - PENALTY * absf(player.metres - TAKE_OFF)
	player.pose(&"leap")
	player.kick_up_dust()
	Tannoy.play("whoosh")
	var peak := _height + DAYLIGHT if _height >= _bar_height else maxf(_height - 0.4, 0.5)
	_glide(BAR, peak, RISE_TIME, Tween.EASE_OUT).finished.connect(_reach_bar)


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


func _glide(to: float, lift: float, seconds: float, easing: Tween.EaseType) -> Tween:
	_leap = create_tween().set_parallel().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	_leap.tween_property(player, "metres", to, seconds)
	_leap.tween_property(player, "lift", lift, seconds).set_trans(Tween.TRANS_QUAD).set_ease(easing)
	return _leap


func _reach_bar() -> void:
	player.pose(&"land")
	_glide(LANDING, MAT_HEIGHT, DROP_TIME, Tween.EASE_IN).finished.connect(Tannoy.play.bind("thud"))
	if _height >= _bar_height:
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
	progressed.emit(_ladder.to_data())
	_show_card()


func _move_on() -> void:
	if _ladder.is_over():
		finish(_ladder.best / 100.0, "" if _ladder.best > 0 else "NO HEIGHT CLEARED")
	else:
		_next_attempt()


func _next_attempt() -> void:
	enter_phase(Phase.WAITING)
	_bar_height = _ladder.bar / 100.0
	_crossbar.put_up(_bar_height)
	_clock.reset()
	stride.halt()
	player.go_to_start(&"stand")
	board.announce("READY", 0.8)
	board.show_clock(_clock.reading())
	_show_card()


func _show_card() -> void:
	board.show_readout("BAR %s" % Units.length(_bar_height))
	var note := "MISSES %d" % _ladder.misses
	if _ladder.best > 0:
		note += "    BEST %s" % Units.length(_ladder.best / 100.0)
	board.show_note(note)
