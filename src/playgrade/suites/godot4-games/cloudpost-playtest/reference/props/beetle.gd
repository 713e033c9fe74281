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
	position.x += heading * PACE
	if absf(position.x - _home.x) >= beat:
		heading = -heading
	_sprite.flip_h = heading > 0
	_sprite.frame = int(_age % 16 < 8)


func touch(pip: Pip) -> void:
	if not alive:
		return
	if pip.velocity.y > 0.0 and pip.feet().y <= box().position.y + 6:
		_squash()
		pip.bounce(BOUNCE)
	else:
		stage.lose_pip()


func restore() -> void:
	alive = true
	heading = -1
	position = _home
	_age = 0
	show()


## Where it will be deadly after that many more ticks.
func danger(ahead: int) -> Rect2:
	if not alive:
		return Rect2()
	var walked := beat + (position.x - _home.x) * heading + ahead * PACE
	var x := _home.x + (pingpong(walked, beat * 2.0) - beat) * heading
	return Rect2(Vector2(x, position.y) + extent.position, extent.size)


func _squash() -> void:
	alive = false
	hide()
	stage.camera.shake(3.0)
	Puff.burst(stage, box().get_center(), Puff.RUBBLE, 8, 60.0)
	Main.app.jukebox.play("stomp")
