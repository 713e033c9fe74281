class_name Guard
extends Watcher
## A watchman, a captain or a hound. One with a single stop on his beat stands sentry there.

enum Mood { ROUND, CURIOUS, SEARCH, CHASE }
enum Rank { WATCHMAN, CAPTAIN, HOUND }

## What a telephone call remembers of him, besides where he is, his way and his errands.
const KEPT := ["mood", "suspicion", "_wait", "_is_hurrying"]
const TURN := 5.0
const GRASP := 12.0
const REST_SECONDS := 1.2
const SEARCH_SECONDS := 3.0
## How long he guesses right after losing sight of her.
const HUNCH_SECONDS := 0.8
## How far short of a noise he may stop, when another has got there first.
const NEAR_ENOUGH := 30.0
const AT_POST := 4.5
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
var walker := Walker.new(self)
var saw_her_hide := false

## The switches that he means to turn back on.
var _errands: Array[LightSwitch] = []
var _wait := 0.0
var _lost := 0.0
var _is_hurrying := false

@onready var _mark: Label = $Mark
@onready var _player: AnimationPlayer = $Player


func enter() -> void:
	super()
	if beat.is_empty():
		beat = PackedVector2Array([position])
	walker.halt()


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
		if walker.walk(_pace(), delta):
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
	_errands.clear()
	stop = 0
	_resume_round()


func add_stop(point: Vector2) -> void:
	beat.append(point)


func notices_thief() -> bool:
	return super() or (not heist.thief.hideout and can_smell(heist.thief.position))


func can_smell(point: Vector2) -> bool:
	return position.distance_to(point) < nose and heist.plan.is_clear(position, point)


func is_walking() -> bool:
	return walker.is_walking()


func investigate(point: Vector2, is_urgent := false) -> void:
	if mood == Mood.CHASE:
		return
	if mood == Mood.ROUND and not is_urgent:
		Jukebox.cue("growl" if rank == Rank.HOUND else "hmm", -4.0)
	_is_hurrying = is_urgent or (_is_hurrying and mood == Mood.CURIOUS)
	mood = Mood.CURIOUS
	_head_for(point)


func send_to(switch: LightSwitch) -> void:
	_errands.append(switch)
	if mood == Mood.ROUND:
		_resume_round()


func call_off(switch: LightSwitch) -> void:
	if switch in _errands:
		_errands.erase(switch)
		if mood == Mood.ROUND:
			_resume_round()


func give_chase() -> void:
	if mood == Mood.CHASE:
		return
	mood = Mood.CHASE
	suspicion = 1.0
	_lost = 0.0
	_wait = 0.0
	heist.note_sighting()
	Jukebox.cue("bark" if rank == Rank.HOUND else "whistle")


func turn_to(point: Vector2, delta: float) -> void:
	if position.distance_to(point) > 0.5:
		facing = rotate_toward(facing, (point - position).angle(), TURN * delta)


func capture() -> Dictionary:
	var saved := {"position": position, "facing": facing, "stop": stop}
	saved.errands = _errands.map(func(switch: Node) -> NodePath: return get_path_to(switch))
	for field: String in KEPT:
		saved[field] = get(field)
	saved.walker = walker.capture()
	return saved


func restore(saved: Dictionary) -> void:
	position = saved.position
	facing = saved.facing
	stop = saved.stop % beat.size()
	_head_for(beat[stop])
	for path: NodePath in saved.get("errands", []):
		_errands.append(get_node(path))
	for field: String in KEPT:
		set(field, saved.get(field, get(field)))
	if saved.has("walker"):
		walker.restore(saved.walker)


func _do_round(delta: float) -> void:
	if not walker.walk(_pace(), delta):
		return
	if not _errands.is_empty():
		_reach_for(_errands[0])
		return
	if beat.size() == 1:
		_stand_sentry(delta)
		return
	_wait += delta
	if _wait >= REST_SECONDS:
		_wait = 0.0
		stop = (stop + 1) % beat.size()
		_head_for(beat[stop])


func _stand_sentry(delta: float) -> void:
	if is_walking():
		return
	if position.distance_to(beat[0]) > AT_POST:
		_head_for(beat[0])
	else:
		facing = rotate_toward(facing, deg_to_rad(post_degrees), TURN * delta)


func _resume_round() -> void:
	mood = Mood.ROUND
	_wait = 0.0
	_head_for(beat[stop] if _errands.is_empty() else _errands[0].position)


func _reach_for(switch: LightSwitch) -> void:
	if position.distance_to(switch.position) < Thief.ARM:
		switch.use()
	else:
		call_off(switch)


func _stare(delta: float) -> void:
	var there := heist.thief.position
	if mood != Mood.CURIOUS or walker.goal.distance_to(there) > 8.0:
		investigate(there)
	turn_to(there, delta)


func _begin_search() -> void:
	mood = Mood.SEARCH
	_wait = 0.0
	walker.halt()


func _search(delta: float) -> void:
	walker.walk(_pace(), delta)
	_wait += delta
	facing += cos(_wait * TAU / SEARCH_SECONDS) * 2.6 * delta
	if _wait >= SEARCH_SECONDS:
		_resume_round()


func _chase(is_in_view: bool, delta: float) -> void:
	var thief := heist.thief
	var is_safe := thief.hideout != null and not saw_her_hide
	_lost = 0.0 if is_in_view or (thief.hideout and saw_her_hide) else _lost + delta
	_wait -= delta
	if _lost < HUNCH_SECONDS and _wait <= 0.0 and not is_safe:
		_wait = 0.25
		_head_for(thief.position)
	var has_arrived := walker.walk(_pace(), delta)
	if not is_safe and position.distance_to(thief.position) < GRASP:
		heist.finish(false)
	elif has_arrived and _lost >= HUNCH_SECONDS:
		_begin_search()


func _head_for(point: Vector2) -> void:
	var slack := NEAR_ENOUGH if mood == Mood.CURIOUS else 0.0
	walker.head_for(point, _pace(), mood != Mood.ROUND, slack)


func _pace() -> float:
	if mood == Mood.ROUND:
		return stroll
	return sprint if mood == Mood.CHASE or _is_hurrying else stroll * 1.4
