class_name Load
extends StaticBody3D
## Something that the magnet can lift. The origin is the middle of its base.
##
## It is solid only while it is at rest. The magnet moves it while it is carried.

enum State { RESTING, CARRIED, FALLING, GONE }

const LAYER := 4
const GRAVITY := 18.0
const HARD_LANDING := 10.0
const HEARD_ABOVE := 3.0
## How far past the helicopter's reach a throw can carry before it would be in the sea.
const SHORE := 8.0
## A load that is no deeper than this in a roof is put on top of it.
const SHALLOW := 0.5

@export var title := ""
## The helicopter's top speed with this on the magnet.
@export var top_speed := 14.0
## How many times the usual fuel is burnt with this on the magnet.
@export var thirst := 1.0

var state := State.RESTING:
	set(value):
		state = value
		collision_layer = LAYER if state == State.RESTING else 0
var velocity := Vector3.ZERO

@onready var _site := Site.holding(self)
@onready var _outline := Solid.of($Shape).moved(-global_position)


func _ready() -> void:
	add_to_group("loads")


func _physics_process(delta: float) -> void:
	if _site == null:
		return
	if state == State.RESTING and not _is_borne():
		state = State.FALLING
	if state == State.FALLING:
		_fall(delta)


func centre() -> Vector3:
	return global_position + Vector3.UP


func solid() -> Solid:
	return _outline.moved(global_position)


## Whatever else is solid within that many metres.
func surroundings(within: float) -> Array[Solid]:
	return _site.solids(solid().box.grow(within), self)


func pick_up() -> void:
	state = State.CARRIED
	velocity = Vector3.ZERO


func let_go(thrown: Vector3) -> void:
	state = State.FALLING
	velocity = thrown


func vanish() -> void:
	state = State.GONE
	remove_from_group("loads")
	queue_free()


func save() -> Dictionary:
	return SavedJob.pick(self, ["position", "state", "velocity"])


func restore(saved: Dictionary) -> void:
	SavedJob.put(self, saved)
	force_update_transform()


## What a hard landing on that body does. Returns whether the load falls on through it.
func _land_hard(_on: Node3D) -> bool:
	return false


func _is_borne() -> bool:
	if absf(global_position.y) <= Solid.TOUCH:
		return true
	return solid().sweep(Vector3.DOWN * Solid.TOUCH, surroundings(0.1)) != null


func _fall(delta: float) -> void:
	velocity.y -= GRAVITY * delta
	_keep_ashore()
	_climb_out()
	var motion := velocity * delta
	for attempt in 8:
		var contact := solid().sweep(motion, surroundings(motion.length() + 0.1))
		if contact == null:
			global_position += motion
			return
		global_position += motion * contact.share
		motion *= 1.0 - contact.share
		if contact.normal != Vector3.UP:
			velocity = velocity.slide(contact.normal)
			motion = motion.slide(contact.normal)
		elif -velocity.y < HARD_LANDING or not _land_hard(contact.solid.body):
			_come_to_rest(contact.solid.top())
			return


func _come_to_rest(height: float) -> void:
	if -velocity.y >= HARD_LANDING:
		Speaker.play("thud")
		get_tree().call_group("camera", "jolt", 0.35)
	elif -velocity.y > HEARD_ABOVE:
		Speaker.play("thud", -9.0)
	global_position.y = height
	velocity = Vector3.ZERO
	state = State.RESTING


func _keep_ashore() -> void:
	if absf(global_position.x) > _site.reach.x + SHORE and velocity.x * global_position.x > 0.0:
		velocity.x = 0.0
	if absf(global_position.z) > _site.reach.y + SHORE and velocity.z * global_position.z > 0.0:
		velocity.z = 0.0


# Loads on the move pass through each other, so this may find that another has settled where it is.
func _climb_out() -> void:
	global_position.y = maxf(global_position.y, 0.0)
	var own := solid()
	var others := surroundings(0.1)
	for other in others:
		var lift := other.top() - own.bottom()
		if not own.overlaps(other) or (lift > SHALLOW and other.body is not Load):
			continue
		var raised := own.moved(Vector3.UP * lift)
		var in_way := surroundings(lift).filter(raised.overlaps)
		if in_way.all(func(each: Solid) -> bool: return each.body is Load):
			global_position.y = other.top()
			_climb_out()
			return
