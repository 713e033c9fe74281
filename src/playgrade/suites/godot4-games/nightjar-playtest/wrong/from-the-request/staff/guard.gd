class_name Guard
extends Watcher
## A watchman, a captain or a hound. One with a single stop on his beat stands sentry there.

enum Mood { ROUND, CURIOUS, SEARCH, CHASE, LIGHTS }
enum Rank { WATCHMAN, CAPTAIN, HOUND }

const TURN := 5.0
const GRASP := 12.0
const REST_SECONDS := 1.2
const SEARCH_SECONDS := 3.0
## How long he guesses right after losing sight of her.
const HUNCH_SECONDS := 0.8
## From how far he can work a switch.
const HAND := 8.0
## In a crowd that lets him no nearer, this is near enough to a spot.
const NEAR_ENOUGH := 39.0
## He keeps his turn in the traffic until he is this far on from a stop.
const CLEAR_OF_STOP := 55.0
const MARKS := {
	Mood.ROUND: "", Mood.CURIOUS: "?", Mood.SEARCH: "?", Mood.CHASE: "!", Mood.LIGHTS: "",
}
const SAVED_DUTY: Array[String] = [
	"beat", "hearing", "nose", "mood", "stop", "_errands", "_wait", "_lost", "_is_hurrying",
	"_is_leaving", "_is_returning",
]

@export var rank := Rank.WATCHMAN
@export var beat := PackedVector2Array()
@export var stroll := 34.0
@export var sprint := 82.0
## A noise reaches him from this many times as far as it carries.
@export var hearing := 1.0
## Within this distance he needs neither light nor to be facing her.
@export var nose := 8.0

var mood := Mood.ROUND
var stop := 0
var legs := Legs.new(self)
## He saw or smelt her climb into the wardrobe that she is in now.
var knows_hideout := false

## The switches that he is to turn back on, by name.
var _errands := PackedStringArray()
var _wait := 0.0
var _lost := 0.0
var _is_hurrying := false
## He is not yet clear of the last stop.
var _is_leaving := false
## He is on his way back from a search or a switch.
var _is_returning := false

@onready var _mark: Label = $Mark
@onready var _player: AnimationPlayer = $Player


func enter() -> void:
	super()
	if beat.is_empty():
		beat = PackedVector2Array([position])
	legs.aim = position
	legs.speed = stroll


func tick(delta: float) -> void:
	var is_in_view := notices_thief()
	weigh(is_in_view, delta)
	if is_in_view and suspicion >= 1.0:
		give_chase()
	var before := position
	legs.is_frozen = mood != Mood.CHASE and is_in_view and suspicion > 0.3
	if mood == Mood.CHASE:
		_chase(is_in_view, delta)
	elif legs.is_frozen:
		_stare(delta)
	elif mood == Mood.CURIOUS:
		if _walk(_haste(), delta) or _is_crowded_out():
			_begin_search()
	elif mood == Mood.SEARCH:
		_search(delta)
	elif mood == Mood.LIGHTS:
		_do_errand(delta)
	else:
		_do_round(delta)
	_player.play("stand" if position == before else "walk")
	_mark.text = MARKS[mood]
	pose()


## Stands him calmly at a new post, which is then his whole beat.
func assign(post: Vector2, degrees: float) -> void:
	beat = PackedVector2Array([post])
	post_degrees = degrees
	facing = deg_to_rad(degrees)
	position = beat[0]
	suspicion = 0.0
	stop = 0
	knows_hideout = false
	_errands.clear()
	_is_hurrying = false
	legs.forget()
	_back_to_work()
	_is_returning = false
	legs.halt()
	for door in heist.doors:
		door.admit_staff()
	_mark.text = MARKS[mood]
	pose()


func add_stop(point: Vector2) -> void:
	beat.append(point)


func notices_thief() -> bool:
	return super() or (not heist.thief.hideout and can_smell(heist.thief.position))


func can_smell(point: Vector2) -> bool:
	return position.distance_to(point) < nose and heist.plan.is_clear(position, point)


func is_walking() -> bool:
	return not legs.route.is_empty() or not legs.aside.is_empty()


func is_on_post() -> bool:
	return mood == Mood.ROUND and beat.size() == 1 and legs.is_there and not legs.is_astray


## The guard with the higher number makes way.
func precedence() -> int:
	if mood == Mood.CHASE:
		return 0
	if mood == Mood.CURIOUS:
		return 1
	if mood == Mood.SEARCH:
		# He keeps his place among those who are still coming to the same spot.
		for other in heist.guards:
			if other.mood == Mood.CURIOUS and other.legs.goal.distance_to(legs.goal) < 4.0:
				return 1
		return 2
	if mood == Mood.LIGHTS or beat.size() > 1 or _is_returning:
		return 3
	return 5 if is_on_post() else 4


## Called as she climbs into a wardrobe, while she is still outside it.
func watch_her_hide() -> void:
	knows_hideout = mood == Mood.CHASE and notices_thief()
	if knows_hideout:
		_make_for(heist.thief.position, sprint)


## Has him turn that switch back on, once he has nothing more pressing to do.
func see_to(switch: LightSwitch) -> void:
	if not _errands.has(switch.name):
		_errands.append(switch.name)
	if mood == Mood.ROUND:
		Jukebox.cue("hmm", -4.0)
		_back_to_work()


func never_mind(switch: LightSwitch) -> void:
	var index := _errands.find(switch.name)
	if index < 0:
		return
	_errands.remove_at(index)
	if mood == Mood.LIGHTS and index == 0:
		_back_to_work()


## Puts him at the nearest place where he fits.
func find_room() -> void:
	var origin := position
	for ring in 20:
		for i in 16:
			var place := heist.plan.make_room(origin + Vector2.from_angle(i * TAU / 16.0) * ring * 2.0)
			var fits := heist.plan.room_at(place) >= FloorPlan.GIRTH
			fits = fits and heist.plan.is_clear(origin, place, FloorPlan.SOUNDPROOF)
			for other in heist.guards:
				fits = fits and (other == self or other.position.distance_to(place) >= Legs.ELBOW)
			if fits:
				position = place
				legs.find_route()
				return


func investigate(point: Vector2, is_urgent := false) -> void:
	if mood == Mood.CHASE:
		return
	if mood == Mood.ROUND and not is_urgent:
		Jukebox.cue("growl" if rank == Rank.HOUND else "hmm", -4.0)
	_is_hurrying = is_urgent or (_is_hurrying and mood == Mood.CURIOUS)
	mood = Mood.CURIOUS
	_make_for(point, _haste())


func give_chase() -> void:
	if mood == Mood.CHASE:
		return
	mood = Mood.CHASE
	suspicion = 1.0
	_lost = 0.0
	_wait = 0.0
	heist.note_sighting()
	Jukebox.cue("bark" if rank == Rank.HOUND else "whistle")


func capture() -> Dictionary:
	return super().merged(read_fields(self, SAVED_DUTY)).merged({"legs": legs.capture()})


func restore(saved: Dictionary) -> void:
	super(saved)
	write_fields(self, SAVED_DUTY, saved)
	stop %= beat.size()
	if saved.has("legs"):
		legs.restore(saved.legs)
	else:
		_back_to_work()
	_mark.text = MARKS[mood]


func _do_round(delta: float) -> void:
	if beat.size() == 1:
		_keep_post(delta)
		return
	var has_arrived := _walk(stroll, delta)
	if _is_leaving and (has_arrived or position.distance_to(beat[stop - 1]) > CLEAR_OF_STOP):
		_is_leaving = false
		legs.ticket = heist.traffic.clock
	if has_arrived:
		_wait += delta
	if _wait >= REST_SECONDS:
		_wait = 0.0
		stop = (stop + 1) % beat.size()
		_is_leaving = true
		legs.head_for(beat[stop])
	legs.linger = REST_SECONDS - _wait
	if legs.onward.is_empty():
		legs.onward = heist.plan.way(beat[stop], beat[(stop + 1) % beat.size()])


func _keep_post(delta: float) -> void:
	if not _walk(stroll, delta):
		return
	_is_returning = false
	if legs.is_astray:
		legs.head_for(beat[0])
	else:
		_turn_to(deg_to_rad(post_degrees), delta)


func _do_errand(delta: float) -> void:
	var switch := _switch_due()
	if _walk(stroll, delta) or position.distance_to(switch.position) <= HAND:
		Jukebox.cue("click", -6.0)
		switch.set_on(true)


func _switch_due() -> LightSwitch:
	return heist.get_node("Fixtures/" + _errands[0])


## Back to his post or to the stop that he was heading for, unless there are lights to see to first.
func _back_to_work() -> void:
	mood = Mood.ROUND if _errands.is_empty() else Mood.LIGHTS
	_wait = 0.0
	_is_leaving = false
	_is_returning = true
	legs.speed = stroll
	legs.ticket = heist.traffic.clock
	legs.head_for(beat[stop] if mood == Mood.ROUND else _switch_due().position)


func _stare(delta: float) -> void:
	var there := heist.thief.position
	if mood != Mood.CURIOUS or legs.goal.distance_to(there) > 8.0:
		investigate(there)
	legs.speed = stroll
	legs.step(delta)
	_turn_to((there - position).angle(), delta)


func _begin_search() -> void:
	mood = Mood.SEARCH
	_wait = 0.0
	knows_hideout = false
	legs.halt()


func _search(delta: float) -> void:
	_wait += delta
	legs.speed = stroll
	legs.step(delta)
	facing += cos(_wait * TAU / SEARCH_SECONDS) * 2.6 * delta
	if _wait >= SEARCH_SECONDS:
		_back_to_work()


func _chase(is_in_view: bool, delta: float) -> void:
	var thief := heist.thief
	_lost = 0.0 if is_in_view else _lost + delta
	_wait -= delta
	if _lost < HUNCH_SECONDS and _wait <= 0.0 and not thief.hideout:
		_wait = 0.25
		_make_for(thief.position, sprint)
	var has_arrived := _walk(sprint, delta)
	var is_exposed := not thief.hideout or knows_hideout
	if is_exposed and position.distance_to(thief.position) < GRASP:
		heist.finish(false)
	elif knows_hideout and position.distance_to(thief.hideout.position) < Thief.ARM and has_arrived:
		heist.finish(false)
	elif knows_hideout and legs.end.distance_to(thief.position) < GRASP:
		# He waits his turn at the wardrobe, however many are in the way.
		if has_arrived:
			_make_for(thief.position, sprint)
	elif (has_arrived or _is_crowded_out()) and _lost >= HUNCH_SECONDS:
		_begin_search()


## Sets off for a spot that others may make for too. Whoever would be there first goes first.
func _make_for(point: Vector2, speed: float) -> void:
	legs.head_for(point, true)
	legs.speed = speed
	legs.ticket = heist.traffic.clock + legs.distance_left() / speed


func _haste() -> float:
	return sprint if _is_hurrying else stroll * 1.4


func _is_crowded_out() -> bool:
	if legs.aim == legs.end:
		return legs.stalled > 4.0 and position.distance_to(legs.end) < NEAR_ENOUGH
	if legs.stalled > 0.5 and position.distance_to(legs.goal) < NEAR_ENOUGH:
		return true
	return legs.stalled > 3.0 and position.distance_to(legs.aim) < NEAR_ENOUGH


## True once there is no further to go.
func _walk(speed: float, delta: float) -> bool:
	legs.speed = speed
	var look := legs.step(delta)
	if look != Vector2.ZERO:
		_turn_to(look.angle(), delta)
	return legs.is_there


func _turn_to(angle: float, delta: float) -> void:
	facing = rotate_toward(facing, angle, TURN * delta)
