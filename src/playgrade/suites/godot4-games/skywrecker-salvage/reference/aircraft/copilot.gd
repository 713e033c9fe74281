class_name Copilot
extends Node
## Holds the controls for the pilot or, when switched on, flies the salvage round with them.
##
## Every errand is the same: ease the ball out into the open, hoist it above all that stands on the
## site, cross, still the swing, and lower it straight down.

enum Phase { OFF, APPROACH, EASE_OUT, HOIST, CROSS, LOWER, LAND, REFUEL }
enum Errand { FETCH, SET_DOWN, HOME }

const CRUISING_HEIGHT := 21.0
const CRUISING_CABLE := 9.0
## Slower than this, the ball marks nothing.
const CREEP := 1.4
## Faster than this, it rides high on its cable, and sinks as it slows.
const RACING := 8.0
## A phase that has taken this long has gone wrong, and the errand is begun again.
const PATIENCE := 25.0
const DRUM_STORE := Vector3(10, 0, 0)

var controls: Controls

var _phase := Phase.OFF
var _errand := Errand.HOME
var _goal := Vector3.ZERO
var _berth := Vector3.ZERO
var _way: Array[Vector3] = []
var _waited := 0.0

@onready var _job: Job = get_parent()
@onready var _craft: Helicopter = $"../Helicopter"
@onready var _ball: Ball = $"../Ball"


func _ready() -> void:
	controls = Controls.new(_craft)


func _physics_process(delta: float) -> void:
	controls.read_pilot()
	if not _craft.piloted or not controls.is_idle() or Input.is_action_just_pressed("magnet"):
		_phase = Phase.OFF
	elif Input.is_action_just_pressed("copilot"):
		Speaker.play("click")
		_enter(Phase.OFF if is_flying() else _take_over())
	if is_flying():
		_waited += delta
		_work()


func is_flying() -> bool:
	return _phase != Phase.OFF


func _enter(phase: Phase) -> void:
	_phase = phase
	_waited = 0.0


## With the ball swinging, there is no time to look for open ground before climbing.
func _take_over() -> Phase:
	_goal = _ball.position + _ball.velocity * Controls.FLAT
	var is_swinging := _ball.velocity.length() > CREEP
	return Phase.HOIST if is_swinging and Survey.new(_job).has_open_sky() else Phase.REFUEL


func _work() -> void:
	if _waited > PATIENCE:
		_set_out()
	match _phase:
		Phase.APPROACH:
			_approach()
		Phase.EASE_OUT:
			_ease_out()
		Phase.HOIST:
			var is_racing := (_ball.velocity * Controls.FLAT).length() > RACING
			controls.wind_to(Ball.SHORTEST if is_racing else minf(_ball.length, CRUISING_CABLE))
			controls.swing_to(Vector3(_goal.x, CRUISING_HEIGHT, _goal.z), CREEP, 3.0)
			if controls.hang() > CRUISING_HEIGHT - 1.0:
				_choose_errand()
		Phase.CROSS:
			controls.wind_to(CRUISING_CABLE)
			controls.swing_to(Vector3(_goal.x, CRUISING_HEIGHT, _goal.z), _craft.top_speed(), 7.0)
			if _is_over_goal(0.15):
				_enter(Phase.LOWER)
		Phase.LOWER:
			_lower()
		Phase.LAND:
			_land()
		Phase.REFUEL:
			_refuel()


func _set_out() -> void:
	var cargo := _ball.magnet.held
	var drop := Vector3.DOWN * 0.1
	if _ball.test_move(_ball.transform, drop) or (cargo != null and cargo.sweep(drop).body != null):
		_way = Survey.new(_job).way_over_ball()
		_goal = _ball.position + Vector3.UP * Survey.LIFT
		_enter(Phase.APPROACH)
	else:
		_goal = Survey.new(_job).way_out(Vector3(_ball.position.x, controls.hang(), _ball.position.z))
		_enter(Phase.EASE_OUT)


func _approach() -> void:
	if not _way.is_empty():
		var reach := _craft.position.distance_to(_ball.position)
		var gap := _way[0] - _craft.position
		controls.wind_to(reach + 2.5)
		controls.fly((gap * 4.0).limit_length(clampf((_ball.length - reach) * 4.0, 1.0, 5.0)))
		if gap.length() < 0.12:
			_way.pop_front()
		return
	controls.fly(Vector3.ZERO)
	controls.wind_to(_craft.position.y - _goal.y)
	if controls.hang() > _goal.y - 0.1 or _ball.length <= Ball.SHORTEST + 0.05:
		_goal = Survey.new(_job).way_out(_goal)
		_enter(Phase.EASE_OUT)


func _ease_out() -> void:
	controls.swing_to(_goal, CREEP, 1.2 if _ball.velocity.length() < 2.0 else 7.0)
	if _is_over_goal(0.25):
		_enter(Phase.HOIST)


func _choose_errand() -> void:
	var survey := Survey.new(_job)
	var cargo := _ball.magnet.held
	_enter(Phase.CROSS)
	if cargo != null:
		_errand = Errand.SET_DOWN
		var skip := _job.site.skip.position
		_goal = survey.open_ground(skip if cargo is Machine else skip + DRUM_STORE, 1.3, 3.0)
		_goal.y = Survey.LOAD_DEPTH + 0.3
		return
	_errand = Errand.FETCH
	_goal = _next_perch(survey)
	if not _goal.is_finite() or _craft.fuel < _fuel_to_fetch(_goal):
		_errand = Errand.HOME
		_berth = survey.open_ground(_job.site.pad.position, 1.9, 4.0)
		_goal = survey.open_ground(_berth, Survey.BALL_ROOM, 6.0, 3.2) + Vector3.UP * Ball.RADIUS


func _next_perch(survey: Survey) -> Vector3:
	var best := Vector3.INF
	for machine: Machine in get_tree().get_nodes_in_group("machines"):
		var perch := survey.perch(machine)
		if perch.distance_to(_ball.position) < best.distance_to(_ball.position):
			best = perch
	return best


## A generous guess, which takes in getting back to the pad afterwards.
func _fuel_to_fetch(perch: Vector3) -> float:
	var out := ((perch - _ball.position) * Controls.FLAT).length() / 10.0
	var back := perch.distance_to(_job.site.skip.position) / 5.5
	return minf(out + 8.0 + 2.0 * (back + 12.0) + 16.0, 90.0)


func _lower() -> void:
	controls.wind_to(Helicopter.CEILING - 1.0 - _goal.y)
	controls.swing_to(_goal, CREEP, 3.0)
	var gap := controls.hang() - _goal.y
	if _errand == Errand.HOME:
		if gap < 0.3:
			_enter(Phase.LAND)
	elif gap < 0.15:
		var is_machine := _ball.magnet.nearest_to(_ball.position) is Machine
		if _errand == Errand.SET_DOWN:
			_ball.magnet.let_go()
		elif is_machine:
			_ball.magnet.pick_up()
		elif gap > 0.01:
			return
		_enter(Phase.REFUEL)


func _land() -> void:
	var gap := _berth - _craft.position
	controls.wind_to(maxf(_craft.position.distance_to(_ball.position) + 2.0, 8.0))
	controls.fly((gap * Controls.FLAT * 3.0).limit_length(4.0) + Vector3.UP * (gap.y * 3.0 - 1.0))
	if _craft.landed:
		_enter(Phase.REFUEL)


## Between errands. Off the pad, it only waits for the magnet to draw its load in.
func _refuel() -> void:
	controls.fly(Vector3.ZERO)
	if not _job.site.pad.holds(_craft):
		if _waited > 0.3:
			_set_out()
	elif _waited < 0.02 and _is_finished():
		_phase = Phase.OFF
	elif _craft.fuel >= Helicopter.FULL:
		_set_out()


func _is_finished() -> bool:
	return _ball.magnet.held == null and not _next_perch(Survey.new(_job)).is_finite()


func _is_over_goal(within: float) -> bool:
	var gap := (_goal - _ball.position) * Controls.FLAT
	return gap.length() < within and (_ball.velocity * Controls.FLAT).length() < within * 2.5
