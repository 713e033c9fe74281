class_name Cargo
extends StaticBody3D
## Something that the magnet can lift. The origin is the middle of its base.

const GRAVITY := 18.0
const HARD_LANDING := 10.0

@export var title := ""
## The helicopter's top speed, and how many times its usual fuel it burns, with this on the cable.
@export var top_speed := 14.0
@export var thirst := 1.0

var carried := false
var falling := false

var _velocity := Vector3.ZERO

@onready var _layer := collision_layer


func _physics_process(delta: float) -> void:
	if falling:
		_fall(delta)
	elif not carried and position.y > 0.1:
		falling = not test_move(global_transform, Vector3.DOWN * 0.1)


func centre() -> Vector3:
	return global_position + Vector3.UP


func take_up() -> void:
	carried = true
	falling = false
	collision_layer = 0


func let_go(velocity: Vector3) -> void:
	carried = false
	falling = true
	collision_layer = _layer
	_velocity = velocity


## Returns whether it broke through what it came down on.
func _land_hard(_on: Object) -> bool:
	return false


func _fall(delta: float) -> void:
	_velocity.y -= GRAVITY * delta
	var motion := _velocity * delta
	for attempt in 6:
		var hit := move_and_collide(motion)
		if hit == null:
			return
		motion = hit.get_remainder()
		if hit.get_normal().y < 0.7:
			_velocity = _velocity.slide(hit.get_normal())
			motion = motion.slide(hit.get_normal())
		elif -_velocity.y < HARD_LANDING or not _land_hard(hit.get_collider()):
			Speaker.play("thud", -6.0)
			falling = false
			_velocity = Vector3.ZERO
			return
