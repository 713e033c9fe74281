class_name Feather
extends Prop
## Gives Pip her dash back in mid-air, and takes a while to return.

const GONE_TICKS := 150

var _gone := 0
var _age := 0

@onready var _sprite: Sprite2D = $Sprite


func tick() -> void:
	_age += 1
	_gone = maxi(_gone - 1, 0)
	_sprite.frame = int(_gone > 0)
	_sprite.position.y = roundf(sin(_age * 0.07) * 2.0)


func touch(pip: Pip) -> void:
	if _gone > 0 or pip.has_dash:
		return
	pip.has_dash = true
	_gone = GONE_TICKS
	Puff.burst(stage, position, Puff.MINT, 8, 50.0)
	Main.app.jukebox.play("feather")


func restore() -> void:
	_gone = 0
	_age = 0
	_sprite.frame = 0
	_sprite.position.y = 0


func ticks_to_return() -> int:
	return _gone
