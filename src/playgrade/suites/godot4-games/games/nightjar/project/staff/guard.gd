class_name Guard
extends Watcher
## A watchman, a captain or a hound. One with a single stop on his beat stands sentry there.

enum Mood { ROUND, CURIOUS, SEARCH, CHASE }
enum Rank { WATCHMAN, CAPTAIN, HOUND }

const TURN := 5.0
const GRASP := 12.0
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

@onready var _mark: Label = $Mark
@onready var _player: AnimationPlayer = $Player


func enter() -> void:
	super()
	if beat.is_empty():
		beat = PackedVector2Array([position])
	goal = position


func tick(delta: float) -> void:
	var is_in_view := notices_thief()
	weigh(is_in_view, delta)
	if is_in_view and suspicion >= 1.0:
		give_chase()
	var before := position
	if mood == Mood.CHASE:
		_chase(is_in_view, delta)
	elif is_in_view and suspicion > 0.3:
		_stare(delta)
	elif mood == Mood.CURIOUS:
		if _walk(sprint if _is_hurrying else stroll * 1.4, delta):
			_begin_search()
	elif mood == Mood.SEARCH:
		_search(delta)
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


func capture() -> Dictionary:
	return {"position": position, "facing": facing, "stop": stop}


func restore(saved: Dictionary) -> void:
	position = saved.position
	facing = saved.facing
	stop = saved.stop % beat.size()
	_head_for(beat[stop])


func _do_round(delta: float) -> void:
	if not _walk(stroll, delta) or beat.size() == 1:
		return
	_wait += delta
	if _wait >= REST_SECONDS:
		_wait = 0.0
		stop = (stop + 1) % beat.size()
		_head_for(beat[stop])


func _resume_round() -> void:
	mood = Mood.ROUND
	_wait = 0.0
	_head_for(beat[stop])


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
		stop = 0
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
