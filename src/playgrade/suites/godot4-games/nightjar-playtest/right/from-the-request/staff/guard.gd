class_name Guard
extends Watcher
## A watchman, a captain or a hound. One with a single stop on his beat stands sentry there.

enum Mood { ROUND, CURIOUS, SEARCH, CHASE }
enum Rank { WATCHMAN, CAPTAIN, HOUND }

const TURN := 5.0
const GRASP := 12.0
## How much faster than a stroll he walks when he has something to see to.
const BRISK := 1.4
const REST_SECONDS := 1.2
const SEARCH_SECONDS := 3.0
## How long he guesses right after losing sight of her.
const HUNCH_SECONDS := 0.8
const MARKS := {Mood.ROUND: "", Mood.CURIOUS: "?", Mood.SEARCH: "?", Mood.CHASE: "!"}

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
var goal := Vector2.ZERO

var _way := PackedVector2Array()
var _wait := 0.0
var _lost := 0.0
var _is_hurrying := false
## The names of the switches that he has to turn back on, in order.
var _errands := PackedStringArray()
## She climbed into the wardrobe that she is in while he was on to her.
var _knows_hideout := false

@onready var _mark: Label = $Mark
@onready var _player: AnimationPlayer = $Player


func enter() -> void:
	super()
	if beat.is_empty():
		beat = PackedVector2Array([position])
	goal = position


func tick(delta: float) -> void:
	var is_in_view := notices_thief()
	weigh(is_in_view or _knows_hideout, delta)
	if is_in_view and suspicion >= 1.0:
		give_chase()
	var before := position
	if _knows_hideout:
		_drag_out(delta)
	elif mood == Mood.CHASE:
		_chase(is_in_view, delta)
	elif is_in_view and suspicion > 0.3:
		_stare(delta)
	elif mood == Mood.CURIOUS:
		if _walk(sprint if _is_hurrying else stroll * BRISK, delta):
			_begin_search()
	elif mood == Mood.SEARCH:
		_search(delta)
	elif not _errands.is_empty():
		_run_errand(delta)
	else:
		_do_round(delta)
	_player.play("stand" if position == before else "walk")
	pose()


func pose() -> void:
	super()
	_mark.text = MARKS[mood]


## Stands him calmly at a new post, which is then his whole beat.
func assign(post: Vector2, degrees: float) -> void:
	beat = PackedVector2Array([post])
	post_degrees = degrees
	facing = deg_to_rad(degrees)
	position = beat[0]
	suspicion = 0.0
	stop = 0
	_errands.clear()
	_knows_hideout = false
	_resume_round()


func add_stop(point: Vector2) -> void:
	beat.append(point)


func notices_thief() -> bool:
	return super() or (not heist.thief.hideout and can_smell(heist.thief.position))


func can_smell(point: Vector2) -> bool:
	return position.distance_to(point) < nose and heist.plan.is_clear(position, point)


func is_walking() -> bool:
	return not _way.is_empty()


func investigate(point: Vector2, is_urgent := false) -> void:
	if mood == Mood.CHASE:
		return
	if mood == Mood.ROUND and not is_urgent:
		Jukebox.cue("growl" if rank == Rank.HOUND else "hmm", -4.0)
	_is_hurrying = is_urgent or (_is_hurrying and mood == Mood.CURIOUS)
	mood = Mood.CURIOUS
	_head_for(point)


func give_chase() -> void:
	if mood == Mood.CHASE:
		return
	mood = Mood.CHASE
	suspicion = 1.0
	_lost = 0.0
	_wait = 0.0
	heist.note_sighting()
	Jukebox.cue("bark" if rank == Rank.HOUND else "whistle")


## Told as she climbs into a wardrobe, while she can still be seen.
func note_hiding() -> void:
	_knows_hideout = mood == Mood.CHASE and notices_thief()
	if _knows_hideout:
		_lost = 0.0
		_head_for(heist.thief.position)


func forget_hideout() -> void:
	_knows_hideout = false


## Has him turn that switch back on, as soon as he has nothing more pressing to do.
func take_errand(switch: LightSwitch) -> void:
	if _errands.has(switch.name):
		return
	_errands.append(switch.name)
	if mood == Mood.ROUND and _errands.size() == 1:
		Jukebox.cue("hmm", -4.0)
		_resume_round()


func drop_errand(switch: LightSwitch) -> void:
	var index := _errands.find(switch.name)
	if index < 0:
		return
	_errands.remove_at(index)
	if mood == Mood.ROUND and index == 0:
		_resume_round()


func restore(saved: Dictionary) -> void:
	super(saved)
	stop %= beat.size()
	# An older call has only where he stood, and which stop was next.
	if not saved.has("_way"):
		_resume_round()


func _remembered() -> Array:
	return super() + [
		"hearing", "nose", "beat", "stop", "mood", "goal",
		"_way", "_wait", "_lost", "_is_hurrying", "_errands",
	]


func _do_round(delta: float) -> void:
	if not _walk(stroll, delta):
		return
	if beat.size() == 1:
		_face_post(delta)
		return
	_wait += delta
	if _wait >= REST_SECONDS:
		_wait = 0.0
		stop = (stop + 1) % beat.size()
		_head_for(beat[stop])


func _resume_round() -> void:
	mood = Mood.ROUND
	_wait = 0.0
	_head_for(beat[stop] if _errands.is_empty() else _next_switch().position)


func _face_post(delta: float) -> void:
	var angle := deg_to_rad(post_degrees)
	_turn_to(angle, delta)
	if is_zero_approx(angle_difference(facing, angle)):
		facing = angle


func _next_switch() -> LightSwitch:
	return heist.get_node("Fixtures/" + _errands[0])


func _run_errand(delta: float) -> void:
	if not _walk(stroll * BRISK, delta):
		return
	var switch := _next_switch()
	if position.distance_to(switch.position) < GRASP and not switch.is_on:
		switch.use()
	else:
		drop_errand(switch)


func _stare(delta: float) -> void:
	var there := heist.thief.position
	if mood != Mood.CURIOUS or goal.distance_to(there) > 8.0:
		investigate(there)
	_turn_to((there - position).angle(), delta)


func _begin_search() -> void:
	mood = Mood.SEARCH
	_wait = 0.0
	_way.clear()


func _search(delta: float) -> void:
	_wait += delta
	facing += cos(_wait * TAU / SEARCH_SECONDS) * 2.6 * delta
	if _wait >= SEARCH_SECONDS:
		_resume_round()


func _chase(is_in_view: bool, delta: float) -> void:
	var thief := heist.thief
	_lost = 0.0 if is_in_view else _lost + delta
	_wait -= delta
	if _lost < HUNCH_SECONDS and _wait <= 0.0 and not thief.hideout:
		_wait = 0.25
		_head_for(thief.position)
	var has_arrived := _walk(sprint, delta)
	if not thief.hideout and position.distance_to(thief.position) < GRASP:
		heist.finish(false)
	elif has_arrived and _lost >= HUNCH_SECONDS:
		_begin_search()


func _drag_out(delta: float) -> void:
	var thief := heist.thief
	var has_arrived := _walk(sprint, delta)
	var is_at_wardrobe := has_arrived and position.distance_to(thief.hideout.position) < Thief.ARM
	if is_at_wardrobe or position.distance_to(thief.position) < GRASP:
		heist.finish(false)
	elif has_arrived and heist.plan.can_walk(position, thief.position):
		_head_for(thief.position)
	elif has_arrived:
		_knows_hideout = false
		_begin_search()


func _head_for(point: Vector2) -> void:
	goal = point
	_way = heist.plan.way(position, point)


## True once there is no further to go.
func _walk(speed: float, delta: float) -> bool:
	if _way.is_empty():
		return true
	if position.distance_to(_way[0]) > 0.5:
		_turn_to((_way[0] - position).angle(), delta)
	position = position.move_toward(_way[0], speed * delta)
	if position == _way[0]:
		_way.remove_at(0)
	return false


func _turn_to(angle: float, delta: float) -> void:
	facing = rotate_toward(facing, angle, TURN * delta)
