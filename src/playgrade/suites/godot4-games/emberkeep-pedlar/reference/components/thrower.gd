class_name Thrower
extends Spawner
## Throws the boomerang, once Wren has one.

var _thrown: Boomerang

@onready var _player: Player = owner


func _unhandled_input(event: InputEvent) -> void:
	if not event.is_action_pressed(&"throw") or _player.state != Player.State.FREE:
		return
	if Progress.owns(&"boomerang") and not is_instance_valid(_thrown):
		_thrown = spawn() as Boomerang
		_thrown.direction = _player.facing


func _on_restored() -> void:
	_thrown = get_tree().get_first_node_in_group(&"boomerang")
