class_name Door
extends Mechanism
## Doors and gates. They shut only while the doorway is clear.

const SLIDE_SECONDS := 0.5

@export var animator_path: NodePath
@export var doorway_path: NodePath

var is_open := false

var _opening := 0.0

@onready var _doorway: Area3D = get_node(doorway_path)
@onready var _shut_offset: float = $RightLeaf.position.x


func _ready() -> void:
	super()
	_doorway.collision_mask = 0b100110
	for leaf: AnimatableBody3D in [$LeftLeaf, $RightLeaf]:
		PhysicsServer3D.body_set_mode(leaf.get_rid(), PhysicsServer3D.BODY_MODE_STATIC)


func _physics_process(delta: float) -> void:
	var open := active or (_opening > 0.0 and _doorway.has_overlapping_bodies())
	if open != is_open:
		is_open = open
		play_sound(&"door")
	_opening = move_toward(_opening, float(is_open), delta / SLIDE_SECONDS)
	_place_leaves()


func save_state() -> Dictionary:
	return {"open": is_open, "opening": _opening}


func load_state(state: Dictionary) -> void:
	is_open = state.open
	_opening = state.opening
	_place_leaves()


func _place_leaves() -> void:
	$RightLeaf.position.x = _shut_offset * (1.0 + 2.0 * _opening)
	$LeftLeaf.position.x = -$RightLeaf.position.x
