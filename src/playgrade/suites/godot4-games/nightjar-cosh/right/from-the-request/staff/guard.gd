class_name Guard
extends Watcher
## A watchman, a captain or a hound. One with a single stop on his beat stands sentry there.
##
## What he attends to, most pressing first: Odile, a body, warning the house, a noise, his beat.

enum Mood { ROUND, CURIOUS, SEARCH, CHASE, TEND, DAZED, WARN, OUT, STOWED }
enum Rank { WATCHMAN, CAPTAIN, HOUND }

const TURN := 5.0
const GRASP := 12.0
const REST_SECONDS := 1.2
const SEARCH_SECONDS := 3.0
## How long he guesses right after losing sight of her.
const HUNCH_SECONDS := 0.8
const OUT_SECONDS := 30.0
const TEND_SECONDS := 2.0
const DAZE_SECONDS := 0.7
const WARN_SECONDS := 3.0
const KICK_SECONDS := 4.0
## The time from one kick to the next.
const KICK_BEAT := 0.8
## How far from a door he stands to kick it, which is just clear of the doorway.
const KICK_REACH := 15.0
const THUD_CARRY := 60.0
const NOWHERE := Vector2.INF
## The moods that put the HUD at SUSPECTED.
const UNEASY := [Mood.CURIOUS, Mood.SEARCH, Mood.TEND, Mood.DAZED, Mood.WARN]
const LANTERN := preload("res://staff/lantern.tscn")
const HAND := Vector2(5, 8)
const SHIRT := preload("res://look/watchman_shirt.png")
const LYING := preload("res://look/watchman_down.png")
const LYING_IN_SHIRT := preload("res://look/watchman_down_shirt.png")
## What a call remembers of him, besides the bodies that he has found.
const REMEMBERED: Array[String] = [
	"position", "facing", "suspicion", "mood", "stop", "goal", "has_coat", "is_found", "has_rung",
	"_way", "_wait", "_lost", "_is_hurrying", "_kicked", "_must_warn", "_summons", "_given_up",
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
var goal := Vector2.ZERO
var has_coat := true
## Whether he has been found, and whether the bell has rung for him, since he was last knocked out.
var is_found := false
var has_rung := false

var _way := PackedVector2Array()
## The clock of his present mood.
var _wait := 0.0
var _lost := 0.0
var _is_hurrying := false
## How long he has been kicking the door before him.
var _kicked := 0.0
var _must_warn := false
## The bodies that he has yet to see to, in turn.
var _found: Array[Guard] = []
## Where each body lay that he could not get to, by name.
var _given_up := {}
## Where the bell called him while he was busy with a body.
var _summons := NOWHERE
var _lantern: Lamp

@onready var _mark: Label = $Mark
@onready var _snore: Label = get_node_or_null("Snore")
@onready var _player: AnimationPlayer = $Player
@onready var _uniform: Texture2D = $Figure.texture


func enter() -> void:
	super()
	if beat.is_empty():
		beat = PackedVector2Array([position])
	goal = position


func tick(delta: float) -> void:
	var before := position
	if is_on_feet():
		_watch(delta)
	elif is_body():
		_wait += delta
		if _wait >= OUT_SECONDS:
			come_round()
	var is_hauled := heist.thief.burden == self and heist.thief.is_walking
	_player.play("walk" if position != before or is_hauled else "stand")
	pose()


func pose() -> void:
	var is_up := is_on_feet()
	visible = mood != Mood.STOWED
	z_index = 2 if is_up else 1
	cone.visible = is_up
	if is_up:
		figure.texture = _uniform if has_coat else SHIRT
	else:
		figure.texture = LYING if has_coat else LYING_IN_SHIRT
	figure.offset.x = 4.0 * _lunge()
	_mark.text = "!" if mood == Mood.CHASE else "?" if mood in UNEASY else ""
	if _snore:
		_snore.visible = is_body()
	if _lantern:
		_lantern.set_on(is_up)
		_lantern.get_node("Shade").position = HAND.rotated(facing)
	super()


func offer() -> String:
	if heist.thief.burden == self:
		return "DROP"
	return "DRAG" if is_body() and heist.thief.can_touch(position) else ""


func use() -> void:
	if heist.thief.burden == self:
		heist.thief.let_go()
	else:
		heist.thief.take_hold(self)
	Jukebox.cue("rustle", -8.0, 0.7)


## Stands him calmly at a new post, which is then his whole beat. One who is down stays down.
func assign(post: Vector2, degrees: float) -> void:
	beat = PackedVector2Array([post])
	post_degrees = degrees
	facing = deg_to_rad(degrees)
	position = beat[0]
	stop = 0
	if is_on_feet():
		_forget_all()
		_resume_round()


func add_stop(point: Vector2) -> void:
	beat.append(point)


func is_man() -> bool:
	return rank != Rank.HOUND


func is_on_feet() -> bool:
	return mood != Mood.OUT and mood != Mood.STOWED


## Out cold, and lying where he can be found.
func is_body() -> bool:
	return mood == Mood.OUT


func is_walking() -> bool:
	return not _way.is_empty()


func is_fooled() -> bool:
	return rank == Rank.WATCHMAN and has_coat and super()


func notices(point: Vector2, is_lit: bool) -> bool:
	return super(point, is_lit) or can_smell(point)


func can_smell(point: Vector2) -> bool:
	return position.distance_to(point) < nose and heist.plan.is_clear(position, point)


func has_back_to(point: Vector2) -> bool:
	return Vector2.from_angle(facing).dot(point - position) < 0.001


## Answers a noise, or the bell if it is urgent, unless he has something better to do.
func investigate(point: Vector2, is_urgent := false) -> void:
	if not is_on_feet() or mood == Mood.CHASE or _is_due_to_warn():
		return
	if _found.is_empty():
		_look_into(point, is_urgent)
	elif is_urgent:
		_summons = point


func give_chase() -> void:
	if mood == Mood.CHASE or not is_on_feet():
		return
	mood = Mood.CHASE
	suspicion = 1.0
	_lost = 0.0
	_wait = 0.0
	_summons = NOWHERE
	heist.note_sighting()
	Jukebox.cue("bark" if rank == Rank.HOUND else "whistle")


func take_blow() -> void:
	if rank != Rank.WATCHMAN:
		if rank == Rank.CAPTAIN:
			Jukebox.cue("clang", -4.0)
		give_chase()
		return
	_forget_all()
	mood = Mood.OUT
	is_found = false
	has_rung = false
	heist.tally.knockouts += 1
	Jukebox.cue("thud")
	heist.make_noise(position, THUD_CARRY)
	pose()


func come_round() -> void:
	mood = Mood.DAZED
	suspicion = 0.0
	_wait = 0.0
	_must_warn = not heist.is_warned
	heist.write_off(self)
	if heist.thief.burden == self:
		heist.thief.let_go()
		give_chase()
	else:
		Jukebox.cue("groan", -6.0)
		if not _must_warn:
			_resume_round()
	pose()


func stow() -> void:
	mood = Mood.STOWED
	heist.write_off(self)
	pose()


func give_up_coat() -> void:
	has_coat = false
	pose()


func knows_of(body: Guard) -> bool:
	return body in _found


## That body needs him no longer: it has come round, or been stowed.
func forget(body: Guard) -> void:
	var was_tending := mood == Mood.TEND and _found[0] == body
	_found.erase(body)
	_given_up.erase(body.name)
	if not was_tending:
		return
	if body.mood == Mood.STOWED and _found.is_empty():
		_look_into(goal, true)
	else:
		_carry_on()


## A door has been wedged, freed or unlocked, so there may be a different way to go.
func reroute() -> void:
	_given_up.clear()
	if mood == Mood.ROUND and _is_due_to_warn():
		_carry_on()
	elif is_on_feet() and mood not in [Mood.SEARCH, Mood.DAZED] and position != goal:
		_head_for(goal)


## The house has been warned, by him or by another.
func heed_warning() -> void:
	_must_warn = false
	if mood in [Mood.DAZED, Mood.WARN]:
		_resume_round()
	_take_lantern()
	pose()


func capture() -> Dictionary:
	var saved := Memory.take(self, REMEMBERED)
	saved.found = _found.map(func(body: Guard) -> String: return body.name)
	return saved


func restore(saved: Dictionary) -> void:
	Memory.put(self, REMEMBERED, saved)
	stop %= beat.size()
	for body_name: String in saved.get("found", []):
		_found.append(heist.piece_named(body_name))
	if not saved.has("mood"):
		# An older call, which may have left him where a wardrobe now stands.
		position = heist.plan.open_spot(position)
		_resume_round()
	if heist.is_warned:
		_take_lantern()
	pose()


func _watch(delta: float) -> void:
	var is_in_view := notices_thief()
	weigh(is_in_view, delta)
	if is_in_view and suspicion >= 1.0:
		give_chase()
	if mood != Mood.CHASE:
		for body in bodies_in_view():
			_find(body)
	var kicked := _kicked
	if mood == Mood.CHASE:
		_chase(is_in_view, delta)
	elif is_in_view and suspicion > 0.3:
		_stare(delta)
	elif not _found.is_empty():
		_tend(delta)
	elif mood == Mood.DAZED:
		_wait += delta
		if _wait >= DAZE_SECONDS:
			_carry_on()
	elif mood == Mood.WARN:
		_warn(delta)
	elif mood == Mood.CURIOUS:
		if _walk(sprint if _is_hurrying else stroll * 1.4, delta):
			_begin_search()
	elif mood == Mood.SEARCH:
		_search(delta)
	else:
		_do_round(delta)
	if _kicked == kicked:
		# He has left off, and the next door starts afresh.
		_kicked = 0.0


func _forget_all() -> void:
	suspicion = 0.0
	goal = position
	_way.clear()
	_wait = 0.0
	_is_hurrying = false
	_kicked = 0.0
	_must_warn = false
	_found.clear()
	_given_up.clear()
	_summons = NOWHERE


## Turns to the most pressing thing that is left to do.
func _carry_on() -> void:
	_wait = 0.0
	if not _found.is_empty():
		mood = Mood.TEND
		_head_for(_found[0].position)
	elif _is_due_to_warn():
		mood = Mood.WARN
		_head_for(heist.telephone.position)
	elif _summons != NOWHERE:
		_look_into(_summons, true)
		_summons = NOWHERE
	else:
		_resume_round()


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


func _look_into(point: Vector2, is_urgent := false) -> void:
	if mood == Mood.ROUND and not is_urgent:
		Jukebox.cue("growl" if rank == Rank.HOUND else "hmm", -4.0)
	_is_hurrying = is_urgent or (_is_hurrying and mood == Mood.CURIOUS)
	mood = Mood.CURIOUS
	_head_for(point)


func _stare(delta: float) -> void:
	var there := heist.thief.position
	if mood != Mood.CURIOUS or goal.distance_to(there) > 8.0:
		_look_into(there)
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
		_carry_on()


func _chase(is_in_view: bool, delta: float) -> void:
	var thief := heist.thief
	_lost = 0.0 if is_in_view else _lost + delta
	_wait -= delta
	if _lost < HUNCH_SECONDS and _wait <= 0.0 and not thief.hideout:
		_wait = 0.25
		_head_for(thief.position)
	var has_arrived := _walk(sprint, delta)
	if not thief.hideout and _can_touch(thief.position, GRASP):
		heist.finish(false)
	elif has_arrived and _lost >= HUNCH_SECONDS:
		_begin_search()


func _find(body: Guard) -> void:
	var given_up_at: Vector2 = _given_up.get(body.name, NOWHERE)
	if knows_of(body) or given_up_at.distance_to(body.position) < FloorPlan.TILE:
		return
	heist.note_found(body)
	_found.append(body)
	if mood == Mood.CURIOUS and _is_hurrying and goal.distance_to(body.position) > Thief.SWING:
		_summons = goal
	Jukebox.cue("growl" if rank == Rank.HOUND else "hmm", -2.0, 1.3)


func _tend(delta: float) -> void:
	if mood != Mood.TEND:
		_carry_on()
	var body := _found[0]
	var can_get_there := _attend(body.position, delta)
	if _wait >= TEND_SECONDS:
		body.come_round()
	elif not can_get_there:
		_given_up[body.name] = body.position
		_found.erase(body)
		_begin_search()


func _is_due_to_warn() -> bool:
	return _must_warn and heist.plan.can_reach(position, heist.telephone.position)


func _warn(delta: float) -> void:
	var was_there := _wait > 0.0
	if not _attend(heist.telephone.position, delta):
		_resume_round()
	elif _wait >= WARN_SECONDS:
		heist.warn()
	elif _wait > 0.0 and not was_there:
		Jukebox.cue("dial", -6.0)


## Runs up to a point, and counts in `_wait` how long he has been at it.
## False once he is as near as he can get, and that is not near enough.
func _attend(point: Vector2, delta: float) -> bool:
	if _can_touch(point, GRASP):
		goal = position
		_way.clear()
		_wait += delta
		if point != position:
			_turn_to((point - position).angle(), delta)
		return true
	# Once there, he keeps up with a body that is being dragged off.
	_wait = _wait + delta if _wait > 0.0 and _can_touch(point, GRASP * 2.0) else 0.0
	if goal.distance_to(point) > 4.0 or (_way.is_empty() and goal != point):
		_head_for(point)
	return not _walk(sprint, delta)


func _can_touch(point: Vector2, reach: float) -> bool:
	if position.distance_to(point) >= reach:
		return false
	return heist.plan.is_clear(position, point, FloorPlan.SOLID)


func _take_lantern() -> void:
	if _lantern or not is_man():
		return
	_lantern = LANTERN.instantiate()
	_lantern.heist = heist
	add_child(_lantern)
	_lantern.enter()
	heist.lamps.append(_lantern)


func _head_for(point: Vector2) -> void:
	goal = point
	_way = heist.plan.way(position, point, is_man())


## True once there is no further to go.
func _walk(speed: float, delta: float) -> bool:
	if _way.is_empty():
		return true
	var gap := position.distance_to(_way[0])
	if gap > 0.5:
		_turn_to((_way[0] - position).angle(), delta)
	var door := heist.wedged_door_at(_way[0])
	if door and gap <= KICK_REACH:
		_kick(door, delta)
		return false
	position = position.move_toward(_way[0], speed * delta)
	if position == _way[0]:
		_way.remove_at(0)
	return false


func _kick(door: Door, delta: float) -> void:
	var before := _kicked
	_kicked += delta
	if _kicked >= KICK_SECONDS:
		_kicked = 0.0
		door.give_way()
	elif before == 0.0 or floori(_kicked / KICK_BEAT) > floori(before / KICK_BEAT):
		door.take_kick()


## From 1 as a kick lands to 0 as he draws back.
func _lunge() -> float:
	return maxf(1.0 - fmod(_kicked, KICK_BEAT) * 4.0, 0.0) if _kicked > 0.0 else 0.0


func _turn_to(angle: float, delta: float) -> void:
	facing = rotate_toward(facing, angle, TURN * delta)
