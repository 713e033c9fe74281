extends RunwayEvent
## The bar goes up until he misses three times in a row. There is no angle to set.

const LINGER := 2.0
## The shares of a jump at which he leans back, arches, and kicks his legs clear.
const LEAN := 0.2
const ARCH := 0.36
const KICK := 0.64
## A jump that falls short by more than this goes into the bar upright.
const HOPELESS := 0.5

var score: Progression

@onready var _bar: Crossbar = $Bar


func moment() -> Dictionary:
	return super().merged({"score": score.to_data()})


func take_up(left: Dictionary) -> void:
	super(left)
	score.restore(left.score)


func _begin() -> void:
	score = Progression.new(entry.meet.opening_height)
	_next_attempt()


func _tick(delta: float) -> void:
	_bar.advance(delta)
	super(delta)


func _on_action() -> void:
	if phase != Phase.APPROACH or player.metres < Vault.EARLIEST:
		return
	enter_phase(Phase.FLYING)
	flight = Vault.attempted(player.metres, player.speed, score.height())
	player.pose(&"leap")
	player.kick_up_dust()
	Tannoy.play("whoosh")


func _on_pass() -> void:
	if phase == Phase.APPROACH and not has_set_off() and score.raise():
		_next_attempt()
		Tannoy.play("peg")


func _next_attempt() -> void:
	super()
	_bar.put_up(score.height())
	board.show_readout("BAR %s", score.height())
	_show_score()


func _has_overrun() -> bool:
	return player.metres >= Vault.BAR


func _overrun() -> void:
	player.pose(&"slump")
	_bar.knock()
	_miss("MISS")
	stadium.groan()


func _time_up() -> void:
	player.pose(&"slump")
	_miss("TIME UP")
	Tannoy.play("buzzer")


func _fly() -> void:
	var before := player.metres
	player.fly(flight)
	player.pose(_pose_in_the_air())
	if before < Vault.BAR and player.metres >= Vault.BAR and not _is_clear():
		_bar.knock()


func _pose_in_the_air() -> StringName:
	var progress := flight.progress()
	if flight.peak < score.height() - HOPELESS:
		return &"leap" if progress < KICK else &"land"
	if progress < LEAN:
		return &"leap"
	if progress < ARCH:
		return &"lean"
	return &"arch" if progress < KICK else &"kick"


func _land() -> void:
	if _pose_in_the_air() == &"kick":
		player.pose(&"sprawl")
	Tannoy.play("mat")


func _is_clear() -> bool:
	return (flight as Vault).clears(score.height())


func _judge_flight() -> void:
	if _is_clear():
		_clear()
		stadium.cheer()
	else:
		_miss("MISS")
		stadium.groan()


func _clear() -> void:
	_end_attempt(true)
	score.clear()
	board.announce("CLEAR")
	_show_score()


func _miss(words: String) -> void:
	_end_attempt(false)
	score.miss()
	board.announce(words)
	_show_score()


func _show_score() -> void:
	board.show_tally("MISSES %d" % score.misses)
	_show_best(score.best())


func _linger() -> float:
	return LINGER - Countdown.SLACK


func _move_on() -> void:
	if score.is_over():
		finish(score.best(), "" if score.best() > 0.0 else "THREE MISSES")
		return
	if score.has_cleared_height():
		score.raise()
	_next_attempt()


func _blank_flight() -> Flight:
	return Vault.new()


func _shot() -> Dictionary:
	return super().merged({"bar": _bar.look()})


func _show_shot(shot: Dictionary) -> void:
	super(shot)
	_bar.show_look(shot.bar)
