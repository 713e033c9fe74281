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
const OUT_SECONDS := 30.0
const THUD_CARRY := 60.0
## How long it takes to bring a body round, and how near he goes to do it.
const TEND_SECONDS := 2.0
const TEND_REACH := 12.0
const MARKS := {
	Mood.ROUND: "",
	Mood.CURIOUS: "?",
	Mood.SEARCH: "?",
	Mood.CHASE: "!",
	Mood.RESCUE: "?",
	Mood.OUT: "",
}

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
## These four tell of the present knockout, and are cleared when he gets up.
var out_left := 0.0
var is_found := false
var is_rung_for := false
var stowage: Wardrobe

var _way := PackedVector2Array()
var _wait := 0.0
var _lost := 0.0
var _is_hurrying := false
## The bodies that he means to bring round, in turn.
var _patients: Array[Guard] = []
var _tended := 0.0
## A sentry who has been knocked out faces his proper way again once he is back.
var _is_off_post := false

@onready var _mark: Label = $Mark
@onready var _player: AnimationPlayer = $Player
## Only a watchman can be knocked out, so only he has these.
@onready var snore: Label = get_node_or_null("Snore")
@onready var _sprawl: Sprite2D = get_node_or_null("Sprawl")


func enter() -> void:
	super()
	if beat.is_empty():
		beat = PackedVector2Array([position])
	goal = position


func tick(delta: float) -> void:
	if is_out():
		_sleep(delta)
		return
	var is_in_view := notices_thief()
	weigh(is_in_view, delta)
	if is_in_view and suspicion >= 1.0:
		give_chase()
	if mood != Mood.CHASE:
		_look_for_bodies()
	var before := position
	if mood == Mood.CHASE:
		_chase(is_in_view, delta)
	elif is_in_view and suspicion > 0.3:
		_stare(delta)
	elif mood == Mood.RESCUE:
		_rescue(delta)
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
	if is_out():
		_get_up()
	_patients.clear()
	_is_off_post = false
	beat = PackedVector2Array([post])
	post_degrees = degrees
	facing = deg_to_rad(degrees)
	position = beat[0]
	suspicion = 0.0
	stop = 0
	_resume_round()


func add_stop(point: Vector2) -> void:
	beat.append(point)


func offer() -> String:
	var thief := heist.thief
	if thief.burden == self:
		return "DROP"
	if is_lying() and heist.plan.is_clear(thief.position, position, FloorPlan.SOLID):
		return "DRAG"
	return ""


func use() -> void:
	if heist.thief.burden == self:
		heist.thief.let_go()
		Jukebox.cue("rustle", -8.0, 0.8)
	else:
		heist.thief.take_hold(self)
		Jukebox.cue("rustle", -8.0)


func notices(point: Vector2, is_lit: bool) -> bool:
	return not is_out() and (super(point, is_lit) or can_smell(point))


func can_smell(point: Vector2) -> bool:
	return position.distance_to(point) < nose and heist.plan.is_clear(position, point)


func is_walking() -> bool:
	return not _way.is_empty()


func is_out() -> bool:
	return mood == Mood.OUT


## Out cold, and there to be found.
func is_lying() -> bool:
	return is_out() and not stowage


## Whether a blow from there would take him unawares.
func is_open_to(point: Vector2) -> bool:
	if mood in [Mood.CHASE, Mood.OUT]:
		return false
	# The margin keeps a spot level with his shoulder on the right side of the rounding.
	var is_behind := Vector2.from_angle(facing).dot(point - position) <= 0.001
	return is_behind and heist.plan.is_clear(point, position, FloorPlan.SOLID)


func can_be_felled() -> bool:
	return rank == Rank.WATCHMAN


func take_blow() -> void:
	if not can_be_felled():
		Jukebox.cue("clack", -3.0, 1.5 if rank == Rank.CAPTAIN else 0.6)
		give_chase()
		return
	_lie_down(OUT_SECONDS)
	heist.tally.knockouts += 1
	Jukebox.cue("thud")
	heist.make_noise(position, THUD_CARRY)


func stow_in(wardrobe: Wardrobe) -> void:
	stowage = wardrobe
	position = wardrobe.position
	hide()


func answer_bell_for(body: Guard) -> void:
	if mood == Mood.RESCUE:
		_take_on(body)
	else:
		investigate(body.position, true)


func investigate(point: Vector2, is_urgent := false) -> void:
	if mood in [Mood.CHASE, Mood.RESCUE, Mood.OUT]:
		return
	if mood == Mood.ROUND and not is_urgent:
		Jukebox.cue("growl" if rank == Rank.HOUND else "hmm", -4.0)
	_is_hurrying = is_urgent or (_is_hurrying and mood == Mood.CURIOUS)
	mood = Mood.CURIOUS
	_head_for(point)


func give_chase() -> void:
	if mood in [Mood.CHASE, Mood.OUT]:
		return
	mood = Mood.CHASE
	_patients.clear()
	suspicion = 1.0
	_lost = 0.0
	_wait = 0.0
	heist.note_sighting()
	Jukebox.cue("bark" if rank == Rank.HOUND else "whistle")


func capture() -> Dictionary:
	var saved := {"position": position, "facing": facing, "stop": stop}
	if is_out():
		saved["out"] = {"left": out_left, "is_found": is_found, "is_rung_for": is_rung_for}
	return saved


func restore(saved: Dictionary) -> void:
	position = saved.position
	facing = saved.facing
	stop = saved.stop % beat.size()
	if saved.has("out"):
		_lie_down(saved.out.left)
		is_found = saved.out.is_found
		is_rung_for = saved.out.is_rung_for
	else:
		_head_for(beat[stop])


func _lie_down(seconds: float) -> void:
	mood = Mood.OUT
	out_left = seconds
	suspicion = 0.0
	_way.clear()
	_patients.clear()
	_player.play("stand")
	_mark.text = MARKS[mood]
	_dress()


func _sleep(delta: float) -> void:
	if stowage:
		return
	_sprawl.rotation = facing
	out_left -= delta
	_sprawl.frame = int(out_left) % 2
	if out_left <= 0.0:
		_come_round()


func _come_round() -> void:
	var is_in_her_hands := heist.thief.burden == self
	_get_up()
	_is_off_post = true
	if is_in_her_hands:
		give_chase()
	else:
		Jukebox.cue("hmm", -6.0, 0.75)


func _get_up() -> void:
	if heist.thief.burden == self:
		heist.thief.let_go()
	if stowage:
		stowage.set_lodger(null)
		stowage = null
		show()
	out_left = 0.0
	is_found = false
	is_rung_for = false
	suspicion = 0.0
	_begin_search()
	_dress()


## Shows him either lying or standing.
func _dress() -> void:
	figure.visible = not is_out()
	cone.visible = not is_out()
	snore.visible = is_out()
	_sprawl.visible = is_out()
	_sprawl.rotation = facing
	pose()


func _look_for_bodies() -> void:
	for body in heist.bodies():
		if body not in _patients and notices_body(body):
			heist.note_finding(body)
			_take_on(body)


func _take_on(body: Guard) -> void:
	if body not in _patients:
		_patients.append(body)
	if mood != Mood.RESCUE:
		mood = Mood.RESCUE
		Jukebox.cue("growl" if rank == Rank.HOUND else "hmm", -2.0, 1.25)
		_next_patient()


func _next_patient() -> void:
	_tended = 0.0
	while not _patients.is_empty() and not _patients[0].is_lying():
		_patients.pop_front()
	if _patients.is_empty():
		# He finishes his run to where the last one lay, and has a look round.
		mood = Mood.CURIOUS
		_is_hurrying = true
	else:
		_head_for(_patients[0].position)


func _rescue(delta: float) -> void:
	var body := _patients[0]
	if not body.is_lying():
		_next_patient()
		return
	# Once he has begun, a body has to be pulled well away to make him start again.
	var reach := TEND_REACH * (2.0 if _tended > 0.0 or _way.is_empty() else 1.0)
	var gap := body.position - position
	if gap.length() <= reach and heist.plan.is_clear(position, body.position, FloorPlan.SOLID):
		_way.clear()
		if gap.length() > 0.5:
			_turn_to(gap.angle(), delta)
		_tended += delta
		if _tended >= TEND_SECONDS:
			body._come_round()
			_next_patient()
		return
	_tended = 0.0
	if goal.distance_to(body.position) > 4.0:
		_head_for(body.position)
	if _walk(sprint, delta):
		# This one is out of his reach, so any other comes first.
		_patients.append(_patients.pop_front())
		_next_patient()


func _do_round(delta: float) -> void:
	if not _walk(stroll, delta):
		return
	if beat.size() == 1:
		if _is_off_post:
			_turn_to(deg_to_rad(post_degrees), delta)
			_is_off_post = absf(angle_difference(facing, deg_to_rad(post_degrees))) > 0.001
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
