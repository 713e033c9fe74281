class_name CoPilot
extends Node
## Takes the controls, sells the machines, lands on the pad and hands back.
##
## The round is made of errands, and each errand is to get the ball to one place. First the rig is
## got clear: the ball is laid down, the helicopter flies over it, and tows it out from under any
## cover. Then it is hauled straight up, across above everything, and straight down.

enum Errand { NONE, FETCH, SELL, SET_DOWN, LAND }
enum Step { THINK, REFUEL, LAY_DOWN, CLOSE_IN, GATHER, TOW, HAUL, PARK }

const TAKE_BACK: Array[StringName] = [
	&"fly_north", &"fly_south", &"fly_west", &"fly_east",
	&"climb", &"descend", &"reel_in", &"pay_out", &"magnet",
]
const KEPT: Array[String] = [
	"flying", "_errand", "_step", "_clock", "_wanted", "_place", "_landing", "_anchor", "_holding",
	"_route", "_mark", "_marked_at", "_tows_load", "_setbacks", "_fetched", "_given_up", "_fuel_floor",
]
## Room left over and beside things on the way.
const CLEARANCE := 1.5
const BERTH := 3.0
## Room left around the helicopter, so that it need not climb while the ball is in a tight place.
const CRAFT_BERTH := 4.0
## Slower than a bump that would cost hull.
const THREADING_SPEED := 6.0
const MOST_SETBACKS := 4
const LONGEST_STEP := 40.0
## Seconds that the parts of an errand take, over and above the distance flown.
const FETCH_TIME := 6.0
const SELL_TIME := 4.0
const LAND_TIME := 6.0
const RESERVE := 4.0

@export var craft: Helicopter
@export var radio: Radio

var flying := false
var controls: Controls

var _errand := Errand.NONE
var _step := Step.THINK
# Seconds into the step.
var _clock := 0.0
# The load to fetch, where the ball is going, and where the skids are.
var _wanted := NodePath()
var _place := Vector3.ZERO
var _landing := Vector3.ZERO
# Where the ball is kept while it cannot travel yet.
var _anchor := Vector3.ZERO
var _holding := false
var _route := PackedVector3Array()
# Where and when progress was last seen.
var _mark := Vector3.ZERO
var _marked_at := 0.0
var _tows_load := false
var _setbacks := 0
# Loads that it has picked up itself, and loads that it has failed with.
var _fetched := PackedStringArray()
var _given_up := PackedStringArray()
# With less fuel than this, a fetch is called off.
var _fuel_floor := 0.0

# Sticks and triggers that were already pushed, and must be let go before they take the controls back.
var _leant_on: Array[StringName] = []

@onready var _ball := craft.ball
@onready var _magnet := craft.ball.magnet
@onready var _survey := Survey.new(craft)
@onready var _hands := Hands.new(craft, _survey)


func _ready() -> void:
	controls = _hands.controls
	_note_leaning()


func _notification(what: int) -> void:
	if what == NOTIFICATION_UNPAUSED:
		_note_leaning()


func _input(event: InputEvent) -> void:
	if not craft.piloted:
		return
	if event.is_action_pressed("co_pilot"):
		if flying:
			hand_back()
		else:
			take_over()
		return
	for action in TAKE_BACK:
		if not flying or not event.is_action(action) or event.is_echo():
			continue
		if not event.is_action_pressed(action):
			_leant_on.erase(action)
		elif event is not InputEventJoypadMotion or action not in _leant_on:
			hand_back()


func _physics_process(delta: float) -> void:
	if not flying:
		return
	_clock += delta
	if _step == Step.THINK or _is_overtaken():
		_think()
	elif _clock > LONGEST_STEP:
		_set_back()
	_hands.rest()
	if not flying:
		return
	_hands.fly(Vector3.ZERO)
	match _step:
		Step.REFUEL:
			_refuel()
		Step.LAY_DOWN:
			_lay_down()
		Step.CLOSE_IN:
			_close_in()
		Step.GATHER:
			_gather()
		Step.TOW:
			_tow()
		Step.HAUL:
			_haul()
		Step.PARK:
			_park()


func take_over() -> void:
	flying = true
	_setbacks = 0
	_fetched.clear()
	_given_up.clear()
	_begin(Step.THINK)
	_note_leaning()
	Speaker.play("handover", -6.0)


func hand_back(message := "") -> void:
	flying = false
	Speaker.play("handback", -6.0)
	if message:
		radio.say(message, 4.0)


func save() -> Dictionary:
	return SavedJob.pick(self, KEPT)


func restore(saved: Dictionary) -> void:
	SavedJob.put(self, saved)


func _note_leaning() -> void:
	_leant_on = TAKE_BACK.filter(Input.is_action_pressed)


func _begin(step: Step) -> void:
	_step = step
	_clock = 0.0
	_anchor = _survey.within_reach(_ball.global_position)
	_holding = false
	_mark = Vector3.INF
	_marked_at = 0.0


#region Choosing an errand


# Whether events have made nonsense of the errand.
func _is_overtaken() -> bool:
	if _step == Step.REFUEL or _errand == Errand.LAND:
		return false
	if _errand != Errand.FETCH:
		return _magnet.cargo == null
	var cargo := get_node_or_null(_wanted) as Load
	return cargo == null or cargo.centre().distance_to(_place) > Magnet.REACH or craft.fuel < _fuel_floor


func _think() -> void:
	var on_pad := craft.site.pad.holds(craft)
	var fuel := INF if on_pad else craft.fuel
	var cargo := _magnet.cargo
	var here := _ball.global_position
	_errand = Errand.LAND
	if cargo is Machine:
		_place = _survey.skip_place()
		var to_sell := cargo.thirst * (SELL_TIME + _flight_time(here, _place, cargo.top_speed))
		var to_land := cargo.thirst * _landing_time(here, cargo.top_speed)
		if fuel > minf(to_sell + _landing_time(_place), to_land + RESERVE) or to_land > to_sell + LAND_TIME:
			_errand = Errand.SELL
	elif _choose_load(fuel):
		_errand = Errand.FETCH
		if cargo:
			_errand = Errand.SET_DOWN
			_place = _survey.spare_place(here)
	elif on_pad:
		if cargo and _survey.load_room(cargo, -1.0) < Survey.SOFT_DROP:
			_magnet.toggle()
		hand_back("That's all I can get at. You have the controls.")
		return
	if on_pad and craft.fuel < Helicopter.FULL - 0.5:
		_begin(Step.REFUEL)
		return
	if _errand == Errand.LAND:
		_landing = _survey.landing_place()
		_place = _survey.lying_place(_landing)
	_get_clear()


# Settles on the next load to fetch, and returns whether there is one that the fuel allows.
func _choose_load(fuel: float) -> bool:
	var machines: Array[Load] = []
	for machine: Machine in get_tree().get_nodes_in_group("machines"):
		if machine.state != Load.State.CARRIED and not craft.site.skip.holds(machine):
			machines.append(machine)
	machines.sort_custom(func(a: Load, b: Load) -> bool: return _effort(a) < _effort(b))
	var stuck: Array[Load] = []
	for machine in machines:
		if _fuel_to_fetch(machine) < fuel and _aim_at(machine):
			if _survey.comes_away(machine):
				return true
			stuck.append(machine)
	# A drum that is on a machine or across its way out is moved first.
	for machine in stuck:
		var drums: Array[Load] = _survey.riders(machine)
		var others := machine.surroundings(4.0)
		others.sort_custom(func(a: Solid, b: Solid) -> bool: return a.gap(machine.centre()) < b.gap(machine.centre()))
		for solid in others:
			if solid.body is Drum:
				drums.append(solid.body)
		for drum in drums:
			if drum is Drum and _fuel_to_fetch(drum) < fuel and _aim_at(drum) and _survey.comes_away(drum):
				return true
	return false


func _aim_at(cargo: Load) -> bool:
	if _given_up.has(str(get_path_to(cargo))):
		return false
	_place = _survey.pick_place(cargo)
	_wanted = get_path_to(cargo)
	_fuel_floor = minf(_fuel_to_finish(cargo), Helicopter.FULL * 0.75)
	return _place.is_finite()


# The easiest are fetched first, and a pile from the top.
func _effort(machine: Load) -> float:
	return _fuel_to_fetch(machine) + Helicopter.FULL * _survey.riders(machine).size()


func _fuel_to_fetch(machine: Load) -> float:
	var out := _flight_time(_ball.global_position, machine.global_position, Helicopter.TOP_SPEED)
	return Helicopter.BURN * (FETCH_TIME + out) + _fuel_to_finish(machine)


# What it takes to deliver a load and get home, from the moment of picking it up.
func _fuel_to_finish(cargo: Load) -> float:
	var skip := craft.site.skip.global_position
	var back := SELL_TIME + _flight_time(cargo.global_position, skip, cargo.top_speed)
	if _survey.load_room(cargo, 1.0) < INF:
		back += SELL_TIME
	return Helicopter.BURN * (back * cargo.thirst + _landing_time(skip)) + RESERVE


func _landing_time(from: Vector3, top_speed := Helicopter.TOP_SPEED) -> float:
	return LAND_TIME + _flight_time(from, craft.site.pad.global_position, top_speed)


func _flight_time(from: Vector3, to: Vector3, top_speed: float) -> float:
	var gap := Survey.flat(to - from)
	var gust := craft.site.wind.gust
	var in_gust := _hands.ground_speed(gap.normalized(), top_speed, gust * 0.8)
	return gap.length() / (0.95 * minf(in_gust, top_speed))


func _refuel() -> void:
	_hands.rest()
	if craft.fuel >= Helicopter.FULL or not craft.site.pad.holds(craft):
		_begin(Step.THINK)


# Something has not gone to plan. It tries again, then tries without the load, then gives up.
func _set_back() -> void:
	_setbacks += 1
	var cargo := _magnet.cargo
	if _setbacks < MOST_SETBACKS:
		_think()
		return
	if cargo and _survey.load_room(cargo, -1.0) < Survey.SOFT_DROP:
		if _fetched.has(str(get_path_to(cargo))):
			_given_up.append(str(get_path_to(cargo)))
		_magnet.toggle()
	elif _errand == Errand.FETCH:
		_given_up.append(str(_wanted))
	else:
		hand_back("I can't get it clear. You have the controls.")
	_setbacks = 0
	_begin(Step.THINK)


#endregion
#region Getting clear


func _get_clear() -> void:
	var at := _ball.global_position
	var over := craft.global_position
	var aside := Survey.flat(_survey.within_reach(at) - over).length()
	var is_under := aside < 0.4 and over.y > at.y + Ball.FENDER
	var is_open := _survey.is_open_above(over) and _survey.is_open_above(Vector3(at.x, over.y, at.z))
	var is_covered := _survey.room(1.0) < INF
	var is_lying := _survey.is_lying()
	var is_swinging := not is_lying and (_ball.velocity.length() > 1.0 or craft.velocity.length() > 1.0)
	if not is_lying and at.y - _survey.foot() > _survey.highest(at, over, BERTH) and is_open:
		_begin(Step.HAUL)
	elif is_covered and is_under and over.y > _perch().y - 0.9:
		_lift_out()
	elif not is_covered and is_open and (is_under or is_swinging):
		_lift_out()
	else:
		_begin(Step.LAY_DOWN)


# Where the helicopter can hang the ball from, with room to spare.
func _perch() -> Vector3:
	var perch := _survey.within_reach(_ball.global_position)
	var stray := CRAFT_BERTH if _survey.room(1.0) < INF else 0.5
	var roomy := minf(_survey.craft_floor(perch, perch, stray), perch.y + Ball.LONGEST)
	var lowest := _survey.highest(perch, perch, Survey.CRAFT_HALF.x + 0.35) + 0.2
	perch.y = minf(maxf(maxf(roomy, lowest), perch.y + Ball.SHORTEST), Helicopter.CEILING)
	return perch


func _lay_down() -> void:
	var is_lying := _survey.is_lying()
	var is_still := _ball.velocity.length() < 0.4 and Survey.flat(craft.velocity).length() < 1.0
	var is_spent := _ball.length >= Ball.LONGEST and is_still and _clock > 0.3
	if (is_lying and is_still) or is_spent or _clock > 6.0:
		_set_out(Step.CLOSE_IN, _survey.craft_route(_perch()))
		return
	var room := _survey.room(-1.0, 0.2)
	_hands.pay_out(sqrt(Hands.GENTLE * Hands.GENTLE + 8.0 * maxf(room - 0.2, 0.0)))
	if not is_lying and not craft.landed and _ball.velocity.slide(Vector3.UP).length() > 0.5:
		_hands.fly(_hands.swing_to(_ball.global_position).limit_length(THREADING_SPEED))


func _close_in() -> void:
	if _survey.within_reach(_ball.global_position).distance_to(_anchor) > 0.8 and _ball.velocity.length() < 0.5:
		# The cable was too short for the way round, and has dragged the ball.
		_set_out(Step.CLOSE_IN, _survey.craft_route(_perch()))
	if not _thread():
		return
	if Survey.flat(_survey.within_reach(_ball.global_position) - craft.global_position).length() > 1.0:
		_set_back()
	else:
		_lift_out()


func _set_out(step: Step, route: PackedVector3Array) -> void:
	_begin(step)
	_route = route


# Flies the helicopter along the route on a slack cable. Returns whether it is at the end.
func _thread() -> bool:
	var at := craft.global_position
	if _route.size() < 2 or _is_stalled(at, 2.0):
		if _clock > 0.5:
			_set_back()
		return false
	if at.distance_to(_route[1]) < 0.2:
		if _route.size() == 2:
			return true
		_route.remove_at(0)
	var gap := _route[1] - at
	var speed := Hands.closing(gap.length() + (0.1 if _route.size() > 2 else 0.0), 6.0, 10.0)
	var on_line := Geometry3D.get_closest_point_to_segment(at, _route[0], _route[1])
	var velocity := gap.normalized() * minf(speed, THREADING_SPEED)
	var cable := at - _ball.global_position
	var longest := cable.length()
	for point in _route.slice(1):
		longest = maxf(longest, point.distance_to(_ball.global_position))
	var outward := velocity.dot(cable.normalized())
	var slack := maxf(_ball.length - cable.length(), 0.0)
	var allowed := sqrt(0.3 + 16.0 * slack)
	var pay := (longest + 0.5 - _ball.length) * 8.0
	if _survey.room(-1.0) > 0.1 or (slack < 0.05 and not _survey.is_lying()):
		# The ball is hanging after all, and must not be dropped.
		pay = minf(pay, 0.6)
		allowed = 0.6
		outward = absf(outward)
	if outward > allowed:
		velocity *= allowed / outward
	velocity = (velocity + (on_line - at) * 5.0).limit_length(THREADING_SPEED + 0.5)
	if craft.landed:
		velocity.y = maxf(velocity.y, 0.8)
	_hands.pay_out(pay if absf(pay) > 0.5 else 0.0)
	_hands.fly(velocity)
	return false


func _is_stalled(at: Vector3, patience: float) -> bool:
	if at.distance_to(_mark) > 0.15:
		_mark = at
		_marked_at = _clock
	return _clock - _marked_at > patience


# The helicopter is over the ball.
func _lift_out() -> void:
	var cargo := _magnet.cargo
	if cargo and _ball.global_position.y - cargo.centre().y < Magnet.SNUG:
		_begin(Step.GATHER)
	else:
		_leave_cover()


# Raises the ball until the load has come round underneath it, or as far as there is room.
func _gather() -> void:
	var at := _ball.global_position
	var is_gathered := _magnet.cargo == null or at.y - _magnet.cargo.centre().y >= Magnet.SNUG
	var is_taut := at.distance_to(craft.global_position) > _ball.length - 0.05
	if not is_taut:
		_marked_at = _clock
	if _clock > 0.35 and (is_gathered or _is_stalled(at, 0.5) or _clock > 5.0):
		_leave_cover()
		return
	_creep(_anchor, 0.0 if is_gathered else 0.4)


func _leave_cover() -> void:
	var cargo := _magnet.cargo
	if _survey.room(1.0) == INF:
		_begin(Step.HAUL)
		return
	_tows_load = cargo != null and _survey.load_room(cargo, 1.0) < INF
	if _tows_load and _setbacks % 2 == 1 and _survey.ball_room(1.0) < INF:
		_tows_load = false
	if _tows_load:
		_set_out(Step.TOW, _survey.way_out(cargo.centre(), Survey.RIG_HALF))
	else:
		_set_out(Step.TOW, _survey.way_out(_ball.global_position, Vector3.ONE * Ball.RADIUS))


# Takes the ball, or its load, along the route at a walking pace.
func _tow() -> void:
	var ball := _ball.global_position
	var at := _magnet.cargo.centre() if _tows_load and _magnet.cargo else ball
	if _survey.room(1.0, 0.1) == INF:
		_begin(Step.HAUL)
		return
	if _tows_load and _magnet.cargo and _survey.load_room(_magnet.cargo, 1.0, 0.1) == INF:
		# The load is out, and the ball has still to follow.
		_tows_load = false
		_route = _survey.way_out(ball, Vector3.ONE * Ball.RADIUS)
		at = ball
	if _route.size() < 2 or _is_stalled(at + craft.global_position, 1.5):
		_creep(ball, 0.0)
		if _survey.room(1.0) == INF:
			_begin(Step.HAUL)
		elif _clock > 0.5:
			_set_back()
		return
	var gap := _route[1] - at
	if _route.size() > 2 and Survey.flat(gap).length() < 0.2 and absf(gap.y) < 0.25:
		_route.remove_at(0)
	var on_line := Geometry3D.get_closest_point_to_segment(at, _route[0], _route[1])
	var ahead := on_line.move_toward(_route[1], 1.5)
	# Aim off, so that it closes with the line sooner than it gets along it.
	var pull := Survey.flat((ahead - on_line) * 1.6 + (on_line - at) * 2.0)
	if craft.global_position.y < minf(_survey.craft_floor(ball, ball + pull, 0.3), ball.y + Ball.LONGEST) - 0.4:
		pull = Vector3.ZERO
	_creep(ball + pull, on_line.move_toward(_route[1], 0.4).y - at.y)


# Moves the ball towards a point, and up by so much, too slowly to mark what it touches.
func _creep(point: Vector3, up: float) -> void:
	var at := _ball.global_position
	var height := at.y + clampf(up, -0.35, 0.4 if _survey.room(1.0) > 0.3 else 0.1)
	var craft_floor := _survey.craft_floor(at, at, CRAFT_BERTH)
	var climb := _hands.hoist(height, maxf(craft_floor, height + _ball.length), Hands.GENTLE, Hands.GENTLE)
	_hands.fly(_hands.swing_to(point, Hands.GENTLE).limit_length(THREADING_SPEED) + Vector3.UP * climb)


#endregion
#region Hauling


func _haul() -> void:
	var at := _ball.global_position
	var moving := Survey.flat(_ball.velocity)
	var slant := Survey.flat(craft.global_position - at).length()
	var gap := Survey.flat(_place - at)
	var unsteady := moving.length() * 0.4 + slant * 0.25
	var stray := gap.length() + unsteady
	var lowest := minf(at.y, craft.global_position.y - _ball.length)
	var stop := at + moving * (0.5 + moving.length() / 9.0)
	var is_on_course := gap.length() < 1.0 or moving.slide(gap.normalized()).length() < 2.5
	var is_settled := is_on_course and slant < _ball.length * 0.6 and at.distance_to(stop) < gap.length() + 4.0

	# The nearer and steadier the ball is, the less room it needs, and the lower it can go.
	var height := _survey.rig_floor(_place, minf(stray, BERTH)) + minf(stray, CLEARANCE)
	var craft_floor := _survey.craft_floor(at, _place, CRAFT_BERTH)
	if stray > BERTH:
		var berth := Ball.RADIUS + maxf(BERTH, slant)
		var tallest := _survey.highest(at, _place, berth)
		if not is_settled or moving.dot(gap) < 0.0:
			tallest = maxf(tallest, maxf(_survey.highest(at, stop, berth), _survey.highest(stop, _place, berth)))
			craft_floor = maxf(craft_floor, _survey.craft_floor(at, stop, CRAFT_BERTH))
		height = maxf(height, tallest + _survey.foot() + CLEARANCE)
	var is_low := lowest < height - 0.8 or craft.global_position.y < craft_floor - 0.8
	if gap.length() > BERTH:
		height = maxf(height, craft_floor - maxf(Hands.CABLE, _ball.length - 1.0 if not is_low else 0.0))
	if not is_settled:
		height = maxf(height, craft.global_position.y - _ball.length)
	height = minf(maxf(height, _end_height(stray)), Helicopter.CEILING - Hands.CABLE)

	# It goes nowhere until it is high enough, and brakes if it finds that it is not.
	var holds := is_low and gap.length() > 0.6 and craft.global_position.y < Helicopter.CEILING - 0.5
	if moving.length() > 1.5 or (not _holding and _clock > 0.05):
		_anchor = _survey.within_reach(at + moving * 0.5)
	_holding = holds
	var headroom := _survey.room(1.0, clampf(unsteady - 0.03, 0.0, 0.6))
	var fastest_up := minf(sqrt(Hands.GENTLE * Hands.GENTLE + 10.0 * headroom), 10.0)
	if holds and slant > 0.4 and _survey.room(-1.0) < 0.3:
		# It is lying off to one side, and has to be dragged under before it is lifted.
		var pace := 4.0 if _survey.highest(at, craft.global_position, 2.5) <= 0.0 else Hands.GENTLE
		fastest_up = minf(fastest_up, maxf(pace * slant / _ball.length, 0.3))
	var climb := _hands.hoist(height, craft_floor, fastest_up, 10.0)
	_hands.fly(_hands.swing_to(_anchor if holds else _place) + Vector3.UP * climb)

	if _has_arrived(stray):
		_arrive()
	elif _is_stalled(at + craft.global_position, 0.6 if holds and headroom < 0.1 else 4.0):
		_set_back()


# The height that the ball is finally wanted at.
func _end_height(stray: float) -> float:
	if _errand == Errand.FETCH:
		return _place.y + clampf(stray - 0.3, 0.0, CLEARANCE)
	return 0.0


func _has_arrived(stray: float) -> bool:
	var cargo := _magnet.cargo
	match _errand:
		Errand.FETCH:
			var is_steady := stray < 0.5 and _ball.velocity.length() < Hands.GENTLE
			return is_steady and _magnet.nearest() == get_node_or_null(_wanted)
		Errand.SELL:
			var impact := pow(_ball.velocity.y, 2.0) + 2.0 * Load.GRAVITY * _survey.load_room(cargo, -1.0)
			var off_middle := (_place - craft.site.skip.global_position).abs()
			var room := Skip.INSIDE - 1.2 - maxf(off_middle.x, off_middle.z)
			return stray < minf(room, 1.5) and impact < pow(Load.HARD_LANDING * 0.9, 2.0)
	return stray < 0.45 and _survey.room(-1.0) < 0.6 and _ball.velocity.y > -2.0


func _arrive() -> void:
	_setbacks = 0
	if _errand == Errand.LAND:
		_begin(Step.PARK)
		_route.clear()
		return
	_magnet.toggle()
	if _errand == Errand.FETCH:
		_fetched.append(str(_wanted))
	_think()
	# The helicopter is over the ball already.
	if _magnet.cargo:
		_begin(Step.GATHER)
	else:
		_leave_cover()


# Lays the rig down beside the landing place, then flies over to that and comes down.
func _park() -> void:
	if _route.is_empty():
		if not _survey.is_lying() or Survey.flat(_ball.velocity).length() > 0.5:
			_creep(_place, -0.35)
			return
		if _magnet.cargo is Drum:
			_magnet.toggle()
		_set_out(Step.PARK, _survey.craft_route(_landing + Vector3.UP * 0.3))
		if _route.is_empty():
			_set_back()
	elif craft.site.pad.holds(craft):
		_think()
	elif _holding or _thread():
		_holding = true
		_hands.pay_out(1.0)
		_hands.fly(Survey.flat(_landing - craft.global_position) * 4.0 + Vector3.DOWN * 2.5)
		if _is_stalled(craft.global_position, 1.0):
			_set_back()


#endregion
