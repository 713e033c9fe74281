extends Prop
## Throws Pip about twice as high as she can jump, and gives her dash back. It throws a strongbox as
## far, and does nothing to what is the other way up from it.

const THROW := 460.0
const RECOIL_TICKS := 15

## Ticks since it last threw something, up to RECOIL_TICKS.
var _recoil := RECOIL_TICKS

## Read a tick at a time and never played, so that it can be undone.
@onready var _animation: Animation = $Animation.get_animation(&"throw")


func tick() -> void:
	if _recoil < RECOIL_TICKS:
		_pose(_recoil + 1)


func touch(pip: Pip) -> void:
	_throw(pip)


func touch_strongbox(strongbox: Strongbox) -> void:
	_throw(strongbox)


func note(moment: Moment) -> void:
	super(moment)
	moment.keep(self, [&"_recoil"])


func _throw(mover: Mover) -> void:
	if gravity() != stage.gravity or mover.fall_speed < 0.0:
		return
	mover.bounce(THROW)
	# Something that is held down on it is thrown every tick, but should not be heard to be.
	if _recoil > 1 and (mover is Pip or stage.camera.sees(position)):
		$Twang.play()
	_pose(0)


func _pose(recoil: int) -> void:
	_recoil = recoil
	var key := _animation.track_find_key(0, recoil * Mover.TICK)
	$Sprite.frame = _animation.track_get_key_value(0, key)
