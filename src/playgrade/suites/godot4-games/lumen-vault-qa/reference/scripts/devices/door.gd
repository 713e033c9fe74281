class_name Door
extends Mechanism
## Doors and gates. They shut only while the doorway is clear.

@export var animator_path: NodePath
@export var doorway_path: NodePath

var is_open := false

@onready var _animator: AnimationPlayer = get_node(animator_path)
@onready var _doorway: Area3D = get_node(doorway_path)


func _ready() -> void:
	super()
	# A moving body hands its speed to whoever leans on it. A static one does not.
	for leaf: AnimatableBody3D in find_children("*", "AnimatableBody3D"):
		PhysicsServer3D.body_set_mode(leaf.get_rid(), PhysicsServer3D.BODY_MODE_STATIC)


func _physics_process(_delta: float) -> void:
	var is_ajar := is_open or _animator.is_playing()
	var open := active or (is_ajar and _doorway.has_overlapping_bodies())
	if open != is_open:
		_slide(open)


func save_state() -> Dictionary:
	var time := _animator.get_animation(&"open").length if is_open else 0.0
	if _animator.is_playing():
		time = _animator.current_animation_position
	return {"open": is_open, "time": time}


func load_state(state: Dictionary) -> void:
	if state.open or state.time > 0.0:
		_slide(state.open)
		_animator.seek(state.time, true)


func _slide(open: bool) -> void:
	is_open = open
	play_sound(&"door")
	if open:
		_animator.play(&"open")
	else:
		_animator.play_backwards(&"open")
