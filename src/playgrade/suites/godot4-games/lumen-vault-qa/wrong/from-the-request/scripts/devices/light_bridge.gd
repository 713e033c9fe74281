class_name LightBridge
extends Mechanism
## A span of hard light.

## The keeper cannot step up on to the span from any deeper in it than this.
const FOOTHOLD := 0.1

@export var span_path: NodePath
@export var shape_path: NodePath

## The keeper, while still falling through a span that lit up around them.
var _falling_through: Player

@onready var _span: Node3D = get_node(span_path)
@onready var _shape: CollisionShape3D = get_node(shape_path)


func _ready() -> void:
	super()
	settle()


func _physics_process(_delta: float) -> void:
	if _falling_through != null and not _falling_through.overlaps(Clearance.shape_bounds(_shape)):
		_falling_through.remove_collision_exception_with(_shape.get_parent())
		_falling_through = null


func restore_state(state: Dictionary) -> void:
	super(state)
	settle()


func settle() -> void:
	_span.visible = active
	_shape.disabled = not active


func _on_switched() -> void:
	_span.visible = active
	_shape.set_deferred(&"disabled", not active)
	play_sound(&"bridge")
	var keeper := get_tree().get_first_node_in_group(&"keeper") as Player
	if not active or keeper == null or _falling_through != null:
		return
	var box := Clearance.shape_bounds(_shape)
	if keeper.overlaps(box) and keeper.span_at(box).x < box.end.y - FOOTHOLD:
		_falling_through = keeper
		keeper.add_collision_exception_with(_shape.get_parent())
