class_name Guard
extends Watcher
## A watchman, a captain or a hound. One with a single stop on his beat stands sentry there.

enum Mood { ROUND, CURIOUS, SEARCH, CHASE, RESCUE, REPORT, OUT }
enum Rank { WATCHMAN, CAPTAIN, HOUND }

const TURN := 5.0
const GRASP := 12.0
const REST_SECONDS := 1.2
const SEARCH_SECONDS := 3.0
## How long he guesses right after losing sight of her.
const HUNCH_SECONDS := 0.8
const ROUSE_SECONDS := 2.0
const REPORT_SECONDS := 3.0
const MARKS := ["", "?", "?", "!", "?", "?", "Zzz"]
const SHIRTSLEEVES := preload("res://look/shirtsleeves.png")
const KEPT := [
	"position",
	"facing",
	"suspicion",
	"mood",
	"stop",
	"has_coat",
	"_has_news",
	"_wait",
	"_lost",
	"_is_hurrying",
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
var has_coat := true
var route := Route.new(self)
var sleep := Sleep.new()

var _wait := 0.0
var _lost := 0.0
var _is_hurrying := false
## He has been knocked out, and means to tell the house.
var _has_news := false
## The bodies that he means to bring round, in turn.
var _casualties: Array[Guard] = []
var _lantern: Lamp

@onready var _mark: Label = $Mark
@onready var _player: AnimationPlayer = $Player


func enter() -> void:
	super()
	if beat.is_empty():
		beat = PackedVector2Array([position])
	add_child(sleep)
	if rank != Rank.HOUND:
		_lantern = Lamp.hand_to(self)


func tick(delta: float) -> void:
	var before := position
	if mood != Mood.OUT:
		_work(delta)
	elif not sleep.is_stowed:
		sleep.left -= delta
		if sleep.left <= 0.0:
			come_round()
	_player.play("stand" if position == before else "walk")
	_dress()


## Stands him calmly at a new post, which is then his whole beat.
func assign(post: Vector2, degrees: float) -> void:
	beat = PackedVector2Array([post])
	post_degrees = degrees
	facing = deg_to_rad(degrees)
	position = beat[0]
	suspicion = 0.0
	stop = 0
	_has_news = false
	_casualties.clear()
	_carry_on()


func add_stop(point: Vector2) -> void:
	beat.append(point)


func notices(point: Vector2, is_lit: bool) -> bool:
	if super(point, is_lit):
		return true
	return position.distance_to(point) < nose and heist.plan.is_clear(position, point)


func is_fooled() -> bool:
	return rank == Rank.WATCHMAN and has_coat and super()


func is_lying_out() -> bool:
	return mood == Mood.OUT and not sleep.is_stowed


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
	suspicion = 0.0
	sleep.begin()
	route.clear()
	_casualties.clear()


func come_round() -> void:
	_has_news = true
	_carry_on()
	if heist.thief.haul.body == self:
		heist.thief.haul.let_go()
		give_chase()


func investigate(point: Vector2, is_urgent := false) -> void:
	if mood in [Mood.CHASE, Mood.OUT, Mood.RESCUE, Mood.REPORT]:
		return
	if mood == Mood.ROUND and not is_urgent:
		Jukebox.cue("growl" if rank == Rank.HOUND else "hmm", -4.0)
	_is_hurrying = is_urgent or (_is_hurrying and mood == Mood.CURIOUS)
	mood = Mood.CURIOUS
	route.plot(point)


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
	var saved := Memo.take(self, KEPT)
	saved.sleep = Memo.take(sleep, Sleep.KEPT)
	saved.route = route.capture()
	saved.casualties = _casualties.map(func(body: Guard) -> int: return heist.guards.find(body))
	return saved


func restore(saved: Dictionary) -> void:
	Memo.give(self, KEPT, saved)
	Memo.give(sleep, Sleep.KEPT, saved.get("sleep", {}))
	stop %= beat.size()
	for index: int in saved.get("casualties", []):
		_casualties.append(heist.guards[index])
	if saved.has("route"):
		route.restore(saved.route)
	else:
		route.plot(beat[stop])
	_dress()


func _work(delta: float) -> void:
	var is_in_view := notices_thief()
	weigh(is_in_view, delta)
	if is_in_view and suspicion >= 1.0:
		give_chase()
	if not is_in_view and mood != Mood.CHASE:
		_look_for_bodies()
	if mood == Mood.CHASE:
		_chase(is_in_view, delta)
	elif is_in_view and suspicion > 0.3:
		_stare(delta)
	elif mood == Mood.CURIOUS:
		if route.follow(sprint if _is_hurrying else stroll * 1.4, delta):
			_begin_search()
	elif mood == Mood.RESCUE:
		_rescue(delta)
	elif mood == Mood.REPORT:
		_report(delta)
	elif mood == Mood.SEARCH:
		_search(delta)
	else:
		_do_round(delta)


func _dress() -> void:
	var is_up := mood != Mood.OUT
	visible = not sleep.is_stowed
	for part: CanvasItem in [figure, cone, dial]:
		part.visible = is_up
	sleep.visible = not is_up
	sleep.rotation = facing
	sleep.frame = 0 if has_coat else 1
	if not has_coat:
		figure.texture = SHIRTSLEEVES
	if _lantern:
		_lantern.carry(is_up and heist.is_warned, facing)
	_mark.text = MARKS[mood]
	pose()


func _look_for_bodies() -> void:
	for body in heist.bodies():
		if not notices_body(body):
			continue
		body.sleep.note_found(heist.tally)
		if body not in _casualties:
			_casualties.append(body)
			Jukebox.cue("growl" if rank == Rank.HOUND else "hmm", 0.0, 1.3)
		if mood != Mood.RESCUE:
			_carry_on()


## Takes up the most pressing of his duties: a body, the telephone, or his beat.
func _carry_on() -> void:
	_wait = 0.0
	_casualties = _casualties.filter(func(body: Guard) -> bool: return body.is_lying_out())
	if not _casualties.is_empty():
		mood = Mood.RESCUE
		route.plot(_casualties[0].position)
	elif _has_news and not heist.is_warned:
		mood = Mood.REPORT
		route.plot(heist.telephone.position)
	else:
		mood = Mood.ROUND
		route.plot(beat[stop])


func _rescue(delta: float) -> void:
	var body := _casualties[0]
	if not body.is_lying_out():
		_carry_on()
	elif position.distance_to(body.position) <= GRASP:
		_wait += delta
		if _wait >= ROUSE_SECONDS:
			body.come_round()
	else:
		_wait = 0.0
		if route.goal.distance_to(body.position) > 4.0:
			route.plot(body.position)
		route.follow(sprint, delta)


func _report(delta: float) -> void:
	if heist.is_warned:
		_carry_on()
	elif route.follow(sprint, delta) and position.distance_to(route.goal) < GRASP:
		_wait += delta
		if _wait >= REPORT_SECONDS:
			heist.warn()


func _do_round(delta: float) -> void:
	if not route.follow(stroll, delta):
		return
	if beat.size() == 1:
		turn_to(position + Vector2.from_angle(deg_to_rad(post_degrees)), delta)
		return
	_wait += delta
	if _wait >= REST_SECONDS:
		_wait = 0.0
		stop = (stop + 1) % beat.size()
		route.plot(beat[stop])


func _stare(delta: float) -> void:
	var there := heist.thief.position
	if mood in [Mood.RESCUE, Mood.REPORT]:
		mood = Mood.SEARCH
	if mood != Mood.CURIOUS or route.goal.distance_to(there) > 8.0:
		investigate(there)
	turn_to(there, delta)


func _begin_search() -> void:
	mood = Mood.SEARCH
	_wait = 0.0
	route.clear()


func _search(delta: float) -> void:
	_wait += delta
	facing += cos(_wait * TAU / SEARCH_SECONDS) * 2.6 * delta
	if _wait >= SEARCH_SECONDS:
		stop = 0
		_carry_on()


func _chase(is_in_view: bool, delta: float) -> void:
	var thief := heist.thief
	_lost = 0.0 if is_in_view else _lost + delta
	_wait -= delta
	if _lost < HUNCH_SECONDS and _wait <= 0.0 and not thief.hideout:
		_wait = 0.25
		route.plot(thief.position)
	var has_arrived := route.follow(sprint, delta)
	if not thief.hideout and position.distance_to(thief.position) < GRASP:
		heist.finish(false)
	elif has_arrived and _lost >= HUNCH_SECONDS:
		_begin_search()
