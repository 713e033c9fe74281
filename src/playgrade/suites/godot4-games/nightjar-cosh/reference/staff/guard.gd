class_name Guard
extends Watcher
## A watchman, a captain or a hound. One with a single stop on his beat stands sentry there.

enum Mood { ROUND, CURIOUS, SEARCH, CHASE, RESCUE, OUT }
enum Rank { WATCHMAN, CAPTAIN, HOUND }

const TURN := 5.0
const GRASP := 12.0
const REST_SECONDS := 1.2
const SEARCH_SECONDS := 3.0
## How long he guesses right after losing sight of her.
const HUNCH_SECONDS := 0.8
const SLEEP_SECONDS := 30.0
const ROUSE_SECONDS := 2.0
const MARKS := ["", "?", "?", "!", "?", "Zzz"]
const FALLEN := preload("res://look/fallen.png")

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
var sleep_left := 0.0
var is_found := false
var is_reported := false
var is_stowed := false

var _way := PackedVector2Array()
var _wait := 0.0
var _lost := 0.0
var _is_hurrying := false
var _casualty: Guard
var _fallen := Sprite2D.new()

@onready var _mark: Label = $Mark
@onready var _player: AnimationPlayer = $Player


func enter() -> void:
	super()
	if beat.is_empty():
		beat = PackedVector2Array([position])
	goal = position
	_fallen.texture = FALLEN
	_fallen.material = figure.material
	_fallen.hide()
	add_child(_fallen)


func tick(delta: float) -> void:
	if mood == Mood.OUT:
		_sleep(delta)
		return
	var is_in_view := notices_thief()
	weigh(is_in_view, delta)
	if is_in_view and suspicion >= 1.0:
		give_chase()
	if not is_in_view and mood != Mood.CHASE and mood != Mood.RESCUE:
		_look_for_bodies()
	var before := position
	if mood == Mood.CHASE:
		_chase(is_in_view, delta)
	elif is_in_view and suspicion > 0.3:
		_stare(delta)
	elif mood == Mood.CURIOUS:
		if _walk(sprint if _is_hurrying else stroll * 1.4, delta):
			_begin_search()
	elif mood == Mood.RESCUE:
		_rescue(delta)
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


func notices_body(body: Guard) -> bool:
	return super(body) or can_smell(body.position)


func is_lying_out() -> bool:
	return mood == Mood.OUT and not is_stowed


func offer() -> String:
	var thief := heist.thief
	if thief.haul.body == self:
		return "DROP"
	if is_lying_out() and heist.plan.is_clear(thief.position, position, FloorPlan.SOLID):
		return "DRAG"
	return ""


func use() -> void:
	var thief := heist.thief
	if thief.haul.body:
		thief.haul.let_go()
	else:
		thief.haul.take(self, thief.position)


func knock_out() -> void:
	mood = Mood.OUT
	sleep_left = SLEEP_SECONDS
	is_found = false
	is_reported = false
	suspicion = 0.0
	_way.clear()
	_show_fallen(true)


func come_round() -> void:
	_show_fallen(false)
	_begin_search()
	if heist.thief.haul.body == self:
		heist.thief.haul.let_go()
		give_chase()


func stow(at: Vector2) -> void:
	is_stowed = true
	position = at
	hide()


func note_found() -> void:
	if not is_found:
		is_found = true
		heist.tally.bodies_found += 1


func can_smell(point: Vector2) -> bool:
	return position.distance_to(point) < nose and heist.plan.is_clear(position, point)


func is_walking() -> bool:
	return not _way.is_empty()


func investigate(point: Vector2, is_urgent := false) -> void:
	if mood in [Mood.CHASE, Mood.OUT, Mood.RESCUE]:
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
	var saved := {"position": position, "facing": facing, "stop": stop}
	if mood == Mood.OUT:
		saved.out = {
			"left": sleep_left, "found": is_found, "reported": is_reported, "stowed": is_stowed
		}
	return saved


func restore(saved: Dictionary) -> void:
	position = saved.position
	facing = saved.facing
	stop = saved.stop % beat.size()
	_head_for(beat[stop])
	if saved.has("out"):
		knock_out()
		sleep_left = saved.out.left
		is_found = saved.out.found
		is_reported = saved.out.reported
		if saved.out.stowed:
			stow(position)


func _sleep(delta: float) -> void:
	if is_stowed:
		return
	_fallen.rotation = facing
	sleep_left -= delta
	if sleep_left <= 0.0:
		come_round()


func _show_fallen(is_down: bool) -> void:
	_fallen.visible = is_down
	_mark.text = MARKS[mood]
	for part: CanvasItem in [figure, cone, dial]:
		part.visible = not is_down


func _look_for_bodies() -> void:
	for body in heist.bodies():
		if notices_body(body):
			body.note_found()
			Jukebox.cue("growl" if rank == Rank.HOUND else "hmm", 0.0, 1.3)
			mood = Mood.RESCUE
			_casualty = body
			_wait = 0.0
			_head_for(body.position)
			return


func _rescue(delta: float) -> void:
	if not _casualty.is_lying_out():
		_begin_search()
	elif position.distance_to(_casualty.position) <= GRASP:
		_wait += delta
		if _wait >= ROUSE_SECONDS:
			_casualty.come_round()
	elif _walk(sprint, delta):
		_begin_search()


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
	if mood == Mood.RESCUE:
		mood = Mood.SEARCH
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
