class_name Door
extends Mechanism
## Doors and gates. They wait for the doorway to be clear before they shut.

@export var animator_path: NodePath
@export var doorway_path: NodePath

var is_open := false

var _motion: Tween

@onready var _shut_offset: float = $RightLeaf.position.x
@onready var _doorway: Area3D = get_node(doorway_path)


func _physics_process(_delta: float) -> void:
	if active and not is_open:
		_slide(true)
	elif is_open and not active and not _doorway.has_overlapping_bodies():
		_slide(false)


func _slide(open: bool) -> void:
	is_open = open
	play_sound(&"door")
	if _motion != null:
		_motion.kill()
	_motion = create_tween().set_parallel().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	var offset := _shut_offset * (3.0 if open else 1.0)
	_motion.tween_property($LeftLeaf, "position:x", -offset, 0.5)
	_motion.tween_property($RightLeaf, "position:x", offset, 0.5)
