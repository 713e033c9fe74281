class_name LightBridge
extends Mechanism
## A span of hard light.

@export var span_path: NodePath
@export var shape_path: NodePath

@onready var _span: Node3D = get_node(span_path)
@onready var _shape: CollisionShape3D = get_node(shape_path)


func _ready() -> void:
	super()
	_span.visible = active
	_shape.disabled = not active


func _on_switched() -> void:
	_span.visible = active
	_shape.set_deferred(&"disabled", not active)
	play_sound(&"bridge")
