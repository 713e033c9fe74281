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


func _physics_process(_delta: float) -> void:
	_shape.get_parent().collision_layer = 1 if active else 0


func _on_switched() -> void:
	_span.visible = active
	play_sound(&"bridge")
