extends Prop
## Paces its beat. Pip can land on its back; any other touch is the end of her.

const BOUNCE := 260.0
const PACE := 0.5

## How far it walks to either side of where it is placed.
@export var beat := 40.0

var alive := true
var heading := -1

var _home := Vector2.ZERO
var _age := 0

@onready var _sprite: Sprite2D = $Sprite


func begin() -> void:
	_home = position


func tick() -> void:
	if not alive:
		return
	_age += 1
	var ahead := box()
	ahead.position.x += heading * PACE
	if stage.block_at(ahead) is Strongbox:
		heading = -heading
	else:
		position.x += heading * PACE
	if absf(position.x - _home.x) >= beat:
		heading = int(signf(_home.x - position.x))
	_sprite.flip_h = heading > 0
	_sprite.frame = int(_age % 16 < 8)


func touch(pip: Pip) -> void:
	if not alive:
		return
	var near_side := box().position.y if pip.down > 0 else box().end.y
	if pip.descent() > 0.0 and (pip.feet().y - near_side) * pip.down <= 6:
		_squash()
		pip.bounce(BOUNCE * pip.down)
	else:
		stage.lose_pip()


func meet(strongbox: Strongbox) -> void:
	if not alive:
		return
	_squash()
	if strongbox.speed * stage.pip.down > 0.0:
		strongbox.speed = -BOUNCE * stage.pip.down


func _squash() -> void:
	alive = false
	hide()
	stage.camera.shake(3.0)
	Puff.burst(stage, box().get_center(), Puff.RUBBLE, 8, 60.0)
	Main.app.jukebox.play("stomp")
