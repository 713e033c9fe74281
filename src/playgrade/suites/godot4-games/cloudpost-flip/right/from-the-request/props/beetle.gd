extends Prop
## Paces its beat. Pip can land on its back; any other touch is the end of her.
## It turns round at a strongbox, and is squashed by one that comes into it.

const BOUNCE := 260.0
const PACE := 0.5
## How far into it feet may have come, and still have landed on it.
const BACK := 6.0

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
	if _can_walk(heading):
		position.x += heading * PACE
		if absf(position.x - _home.x) >= beat:
			heading = -heading
	elif _can_walk(-heading):
		heading = -heading
	_sprite.flip_h = heading > 0
	_sprite.frame = int(_age % 16 < 8)


func touch(pip: Pip) -> void:
	if not alive:
		return
	if _is_landed_on_by(pip):
		_squash()
		pip.bounce(BOUNCE)
	else:
		stage.lose_pip()


func touch_strongbox(strongbox: Strongbox) -> void:
	if not alive:
		return
	_squash()
	if _is_landed_on_by(strongbox):
		strongbox.bounce(BOUNCE)


func note(moment: Moment) -> void:
	super(moment)
	moment.keep(self, [&"alive", &"heading", &"_age"])


func _can_walk(side: int) -> bool:
	if (position.x - _home.x) * side >= beat:
		return false
	var there := box()
	there.position.x += side * PACE
	return not stage.has_strongbox_in(there)


func _is_landed_on_by(mover: Mover) -> bool:
	var back := box().position.y if stage.gravity > 0 else box().end.y
	return mover.fall_speed > 0.0 and (mover.feet().y - back) * stage.gravity <= BACK


func _squash() -> void:
	alive = false
	hide()
	stage.camera.shake(3.0)
	Puff.burst(stage, box().get_center(), Puff.RUBBLE, 8, 60.0)
	Main.app.jukebox.play("stomp")
