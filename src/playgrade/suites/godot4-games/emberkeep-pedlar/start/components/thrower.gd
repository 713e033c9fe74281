class_name Thrower
extends Spawner
## Throws the boomerang, once Wren has one.

@onready var _player: Player = owner


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"throw") and Kit.owns(&"boomerang") and not Kit.boomerang_out:
		var boomerang := spawn() as Boomerang
		boomerang.direction = _player.facing
		boomerang.thrower = _player
