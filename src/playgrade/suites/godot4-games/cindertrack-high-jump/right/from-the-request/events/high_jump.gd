extends ClockedEvent
## Run up and take off on the mark. The bar rises until he has missed three times in a row.

enum Phase { APPROACH, FLYING, JUDGED }

## Places, in metres.
const EARLIEST := 16.0
const MARK := 18.0
const BAR := 20.0
const NEAREST_LANDING := 21.3
## How much further he lands for each metre a second.
const CARRY := 0.1
## What a jump gains for each metre a second, and loses for each metre off the mark.
const SPRING := 0.22
const STRAY := 0.3
const SLACK := 0.000001
## A close thing is drawn this far over or under the bar, and a feeble jump this high.
const DAYLIGHT := 0.12
const LOWEST_HOP := 0.5
const SHORTEST_RISE := 0.3
const LONGEST_RISE := 0.6
const FALL_TIME := 0.5
const GET_UP_AFTER := 0.6
const LINGER := 2.0

var ladder: Ladder
## Where the bar stands for this attempt. After a clearance, the ladder is a step ahead of it.
var _height := 0.0
var _has_stepped := false
var _is_clear := false
var _vault: Vault

@onready var _crossbar: Crossbar = $Crossbar
@onready var _pennant: Node2D = $FarUpright/Pennant


func _begin() -> void:
	ladder = Ladder.new(entry.meet.opening_height, remembered)
	_pennant.position.y = -entry.standard * Units.PIXELS_PER_METRE
	Prefs.changed.connect(_show_marks)
	_move_on()


func _tick(delta: float) -> void:
	match phase:
		Phase.APPROACH:
			_approach(delta)
		Phase.FLYING:
			_fly(delta)
		Phase.JUDGED:
			if _vault and phase_time >= GET_UP_AFTER:
				player.pose(&"salute" if _is_clear else &"land")
			if phase_time >= LINGER - SLACK:
				_move_on()


func _on_foot(foot: Stride.Foot) -> void:
	if phase == Phase.APPROACH:
		_has_stepped = true
		stride.step(foot)


func _on_action() -> void:
	if phase != Phase.APPROACH or player.metres < EARLIEST:
		return
	enter_phase(Phase.FLYING)
	var worth := SPRING * player.speed - STRAY * absf(player.metres - MARK)
	_is_clear = worth >= _height - SLACK
	var top := maxf(worth, _height + DAYLIGHT)
	if not _is_clear:
		top = clampf(worth, LOWEST_HOP, _height - DAYLIGHT)
	var rise := clampf((BAR - player.metres) / maxf(player.speed, 0.1), SHORTEST_RISE, LONGEST_RISE)
	var landing := NEAREST_LANDING + CARRY * minf(player.speed, Stride.LIMIT)
	_vault = Vault.new(player.metres, BAR, landing, top, rise, FALL_TIME)
	player.pose(&"leap")
	player.kick_up_dust()
	Tannoy.play("whoosh")


func _on_pass() -> void:
	if phase == Phase.APPROACH and not _has_stepped and ladder.raise():
		progressed.emit(ladder.to_data())
		Tannoy.play("click")
		_next_attempt()


func _approach(delta: float) -> void:
	run_player(delta)
	clock.advance(delta)
	if clock.has_run_out():
		player.pose(&"slump")
		Tannoy.play("buzzer")
		_judge(TIME_UP)
	elif player.metres >= BAR:
		player.pose(&"slump")
		_crossbar.knock()
		stadium.groan()
		_judge("MISS")


func _fly(delta: float) -> void:
	_vault.advance(delta)
	player.fly(_vault)
	var swing := _vault.swing()
	if swing > -0.45:
		player.pose(&"arch" if swing < 0.4 else &"flop")
	if swing >= 0.0 and not _is_clear:
		_crossbar.knock()
	if _vault.has_landed():
		_land()


func _land() -> void:
	Tannoy.play("thud", 0.8)
	if _is_clear:
		stadium.cheer()
	else:
		stadium.groan()
	_judge("CLEAR" if _is_clear else "MISS")


func _judge(words: String) -> void:
	enter_phase(Phase.JUDGED)
	player.speed = 0.0
	if _is_clear:
		ladder.clear()
	else:
		ladder.miss()
	progressed.emit(ladder.to_data())
	board.announce(words)
	_show_marks()


func _move_on() -> void:
	if ladder.is_over():
		finish(ladder.best(), "" if ladder.best() > 0.0 else "THREE MISSES")
	else:
		_next_attempt()


func _next_attempt() -> void:
	enter_phase(Phase.APPROACH)
	_height = ladder.height()
	_has_stepped = false
	_is_clear = false
	_vault = null
	_crossbar.put_up(_height)
	clock.reset()
	stride.halt()
	player.go_to_start(&"stand")
	board.announce("READY", 0.8)
	_show_marks()


func _show_marks() -> void:
	board.show_readout("BAR %s" % Units.length(_height))
	board.show_misses(ladder.misses)
	board.show_note("BEST %s" % Units.length(ladder.best()) if ladder.best() > 0.0 else "")
