class_name Spark
extends Trigger
## A stray piece of the vault's light, to be gathered.

@export var model_path: NodePath

var _taken := false

@onready var _model: Node3D = get_node(model_path)


func is_taken() -> bool:
	return _taken


## A spark is either there or not: the bookmark lists those that are.
func capture_state() -> Dictionary:
	return {}


func restore_state(_state: Dictionary) -> void:
	pass


## Removes a spark that was taken before the player left.
func discard() -> void:
	_taken = true
	hide()
	queue_free()


func _on_player_entered(player: Player) -> void:
	if _taken:
		return
	_taken = true
	super(player)
	AudioManager.play(&"spark")
	var tween := create_tween()
	tween.tween_property(_model, "scale", Vector3.ONE * 1.6, 0.08)
	tween.tween_property(_model, "scale", Vector3.ONE * 0.01, 0.2)
	tween.tween_callback(queue_free)
