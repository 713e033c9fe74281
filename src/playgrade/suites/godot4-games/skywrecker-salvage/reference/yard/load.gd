class_name Load
extends StaticBody3D
## Something the magnet can lift. It is lying, carried or falling, and stays where it is in the tree
## throughout. The origin is the middle of its base.

const GRAVITY := 18.0
## A landing at this speed downwards, or more, is a hard one.
const HARD_LANDING := 10.0
const HEARD_ABOVE := 3.0
## It lies on whatever is no further than this below its base.
const FOOTING := 0.02
## How far past the helicopter's bounds it can be thrown, so that it never leaves the land.
const OVERSHOOT := 6.0
const MOST_CONTACTS := 12

@export var title := ""
## The helicopter's top speed in still air while it carries this.
@export var top_speed := 14.0
## How many times the usual fuel the helicopter burns while it carries this.
@export var thirst := 1.0

var carried := false
var falling := false
var velocity := Vector3.ZERO

var _lets_craft_by := false

@onready var _layer := collision_layer
@onready var _shape: CollisionShape3D = $Shape


func _ready() -> void:
	add_to_group("loads")


func _physics_process(delta: float) -> void:
	if carried:
		return
	if not falling and not _has_footing():
		drop(Vector3.ZERO)
	if falling:
		_fall(delta)
	if _lets_craft_by and not falling:
		_let_craft_by(_is_in_craft())


func centre() -> Vector3:
	return global_position + Vector3.UP


func bounds() -> AABB:
	return Sweep.bounds_of(_shape)


## Whether it is lying on something, and is not about to fall.
func is_at_rest() -> bool:
	return not carried and not falling and _has_footing()


func lift() -> void:
	carried = true
	falling = false
	velocity = Vector3.ZERO
	collision_layer = 0


func drop(throw: Vector3) -> void:
	carried = false
	falling = true
	velocity = throw
	collision_layer = _layer
	# It leaves at the ball's own speed, which is no blow. Only at rest is it solid to the aircraft.
	var craft := _craft()
	if craft != null:
		add_collision_exception_with(craft.ball)
		_let_craft_by(true)


## What a saved job needs to know of it.
func note() -> Dictionary:
	return {"place": global_position, "falling": falling, "velocity": velocity}


func resume(noted: Dictionary) -> void:
	global_position = noted.place
	force_update_transform()
	if noted.falling:
		drop(noted.velocity)
	else:
		_let_craft_by(_is_in_craft())


## Takes it off the site for good.
func remove() -> void:
	remove_from_group("loads")
	collision_layer = 0
	set_physics_process(false)
	queue_free()


## What it would meet if it moved so far.
func sweep(motion: Vector3) -> Sweep:
	return Sweep.new(self, bounds(), motion)


## Moves it without harm to anything, sliding along what is in the way. Returns the part not made.
func shift(motion: Vector3) -> Vector3:
	var goal := global_position + motion
	for attempt in 3:
		var way := sweep(motion)
		global_position += motion * way.share
		if way.body == null:
			break
		motion = (motion * (1.0 - way.share)).slide(way.normal)
	return goal - global_position


## Brings it out of whatever it has been put inside, by the shortest way.
func work_free() -> void:
	for attempt in 3:
		global_position += sweep(Vector3.ZERO).way_out


## Deals with a hard landing. Returns whether it broke through, and so falls on.
func _land_hard(_on: Node, _speed: float) -> bool:
	return false


func _has_footing() -> bool:
	if global_position.y <= FOOTING:
		return true
	var under := sweep(Vector3.DOWN * FOOTING).body
	return under != null and not (under is Load and under.falling)


func _fall(delta: float) -> void:
	_keep_ashore(delta)
	var height := global_position.y
	var rise := velocity.y
	var motion := (velocity + Vector3.DOWN * GRAVITY * delta / 2.0) * delta
	velocity.y -= GRAVITY * delta
	for attempt in MOST_CONTACTS:
		var way := sweep(motion)
		global_position += motion * way.share
		motion *= 1.0 - way.share
		if way.body == null:
			break
		if way.normal != Vector3.UP:
			_knock(-velocity.dot(way.normal))
			velocity = velocity.slide(way.normal)
			motion = motion.slide(way.normal)
		elif way.body is Load and way.body.falling:
			velocity.y = maxf(velocity.y, way.body.velocity.y)
			motion.y = 0.0
		else:
			var speed := sqrt(maxf(rise * rise + 2.0 * GRAVITY * (height - global_position.y), 0.0))
			_knock(speed)
			if speed < HARD_LANDING or not _land_hard(way.body, speed):
				_come_to_rest()
				break
	force_update_transform()


func _keep_ashore(delta: float) -> void:
	var craft := _craft()
	if craft == null:
		return
	var next := position + velocity * delta
	if absf(next.x) > craft.site.reach.x + OVERSHOOT and next.x * velocity.x > 0.0:
		velocity.x = 0.0
	if absf(next.z) > craft.site.reach.y + OVERSHOOT and next.z * velocity.z > 0.0:
		velocity.z = 0.0


func _knock(speed: float) -> void:
	if speed >= HARD_LANDING:
		Speaker.play("thud", -2.0)
		get_tree().call_group("camera", "jolt", minf(speed * 0.03, 0.7))
	elif speed > HEARD_ABOVE:
		Speaker.play("thud", -10.0)


func _come_to_rest() -> void:
	falling = false
	velocity = Vector3.ZERO
	var craft := _craft()
	if craft != null:
		remove_collision_exception_with(craft.ball)


## A load that is set down across the skids must not shove the helicopter about.
func _let_craft_by(lets: bool) -> void:
	if lets == _lets_craft_by:
		return
	_lets_craft_by = lets
	if lets:
		add_collision_exception_with(_craft())
	else:
		remove_collision_exception_with(_craft())


func _is_in_craft() -> bool:
	return bounds().grow(-0.1).intersects(Sweep.bounds_of(_craft().get_node("Shape")))


## There is none behind the menus.
func _craft() -> Helicopter:
	return get_tree().get_first_node_in_group("helicopter")
