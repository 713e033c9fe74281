class_name Waystone
extends Trigger
## Once lit, this is where the player returns after losing a flame.

@export var flame_path: NodePath
@export var return_path: NodePath

@onready var _flame: Node3D = get_node(flame_path)
@onready var _return: Marker3D = get_node(return_path)


func _ready() -> void:
	super()
	_flame.hide()


func set_lit(lit: bool) -> void:
	_flame.visible = lit
	if lit:
		AudioManager.play_at(&"waystone", global_position)


func return_point() -> Transform3D:
	return _return.global_transform
