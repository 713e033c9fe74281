class_name Crumble
extends Prop
## A block that gives way soon after it is stood on, and grows back.

const HOLD_TICKS := 30
const GONE_TICKS := 150

var _strain := 0
var _gone := 0

@onready var _sprite: Sprite2D = $Sprite


func tick() -> void:
	if not is_solid:
		_gone -= 1
		if _gone <= 0 and not overlaps(stage.pip.box()):
			restore()
	elif _strain > 0 or _is_stood_on():
		_strain += 1
		_sprite.position.x = 1 if _strain % 4 < 2 else -1
		if _strain >= HOLD_TICKS:
			_give_way()


func restore() -> void:
	is_solid = true
	_strain = 0
	_gone = 0
	_sprite.position.x = 0
	_sprite.frame = 0


## Whether it has been stood on, and has not yet grown back.
func is_disturbed() -> bool:
	return _strain > 0 or not is_solid


## Once disturbed, in how many ticks it gives way. Not above 0 if it already has.
func ticks_to_give_way() -> int:
	return HOLD_TICKS - _strain if is_solid else _gone - GONE_TICKS


func _is_stood_on() -> bool:
	return stage.phase == Round.Phase.PLAYING and stage.pip.grounded and stage.pip.is_riding(self)


func _give_way() -> void:
	is_solid = false
	_gone = GONE_TICKS
	_sprite.frame = 1
	stage.camera.shake(2.0)
	Puff.burst(stage, position, Puff.RUBBLE, 8, 45.0)
	Main.app.jukebox.play("crumble")
