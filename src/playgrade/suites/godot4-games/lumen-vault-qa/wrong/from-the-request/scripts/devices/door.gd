class_name Door
extends Mechanism
## Doors and gates. They wait for the doorway to be clear before they shut, and
## draw back if anything comes into it meanwhile.

@export var animator_path: NodePath
@export var doorway_path: NodePath

var is_open := false

## How far the leaves are through the "open" animation, in seconds.
var _slid := 0.0

@onready var _animator: AnimationPlayer = get_node(animator_path)
@onready var _doorway: Area3D = get_node(doorway_path)


func _ready() -> void:
	super()
	# After the keeper and the cubes have moved, so that a leaf never runs into them.
	process_physics_priority = 1
	_animator.assigned_animation = &"open"


func _physics_process(delta: float) -> void:
	var open := active or (_slid > 0.0 and _is_blocked())
	if open != is_open:
		_slide(open)
	_set_slid(move_toward(_slid, _slid_at_rest(), delta))


func capture_state() -> Dictionary:
	return super().merged({"open": is_open, "slid": _slid})


func restore_state(state: Dictionary) -> void:
	super(state)
	is_open = state.open
	_jump_to(state.slid)


func settle() -> void:
	is_open = active or _is_blocked()
	_jump_to(_slid_at_rest())


func _slide(open: bool) -> void:
	is_open = open
	play_sound(&"door")


func _is_blocked() -> bool:
	return not Clearance.weights_in(_doorway).is_empty()


func _slid_at_rest() -> float:
	return _animator.get_animation(&"open").length if is_open else 0.0


func _set_slid(seconds: float) -> void:
	if seconds != _slid:
		_slid = seconds
		_animator.seek(seconds, true)


func _jump_to(seconds: float) -> void:
	_set_slid(seconds)
	for leaf: AnimatableBody3D in find_children("*", "AnimatableBody3D"):
		Clearance.teleport(leaf)
