class_name Door
extends Mechanism
## Doors and gates. They wait for the doorway to be clear before they shut.

@export var animator_path: NodePath
@export var doorway_path: NodePath

var is_open := false

@onready var _animator: AnimationPlayer = get_node(animator_path)
@onready var _doorway: Area3D = get_node(doorway_path)


func _physics_process(_delta: float) -> void:
	if active and not is_open:
		_slide(true)
	elif is_open and not active and not _doorway.has_overlapping_bodies():
		_slide(false)


func _slide(open: bool) -> void:
	is_open = open
	play_sound(&"door")
	if open:
		_animator.play(&"open")
	else:
		_animator.play_backwards(&"open")
