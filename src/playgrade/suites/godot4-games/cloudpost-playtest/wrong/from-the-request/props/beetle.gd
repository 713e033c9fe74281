class_name Beetle
extends Prop
## Paces its beat. Pip can land on its back; any other touch is the end of her.

const BOUNCE := 260.0
const PACE := 0.5
## How far below its top her feet may be, and still land on it.
const BACK := 6

## How far it walks to either side of where it is placed.
@export var beat := 40.0

var alive := true
var heading := -1

var _home := Vector2.ZERO
var _first_heading := -1
var _age := 0

@onready var _sprite: Sprite2D = $Sprite


func begin() -> void:
	_home = position
	_first_heading = heading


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
	if pip.velocity.y > 0.0 and pip.feet().y <= box().position.y + BACK:
		_squash()
		pip.bounce(BOUNCE)
	else:
		stage.lose_pip()


func restore() -> void:
	alive = true
	heading = _first_heading
	position = _home
	_age = 0
	_sprite.flip_h = false
	_sprite.frame = 0
	show()


## Where it is now, and after each of that many ticks.
func forecast(span: int) -> PackedVector2Array:
	var path := PackedVector2Array([position])
	var point := position
	var way := heading
	for _tick in span:
		point.x += way * PACE
		if absf(point.x - _home.x) >= beat:
			way = -way
		path.append(point)
	return path


func _squash() -> void:
	alive = false
	hide()
	stage.camera.shake(3.0)
	Puff.burst(stage, box().get_center(), Puff.RUBBLE, 8, 60.0)
	Main.app.jukebox.play("stomp")
