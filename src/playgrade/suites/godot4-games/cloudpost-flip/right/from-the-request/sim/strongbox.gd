class_name Strongbox
extends Mover
## An iron box that falls the way that Pip does. `Haulage` does its pushing and carrying.

## How much of a pixel it has in hand while it rests, so that it drops into a gap that it just fits.
const LEAN := 0.3

## False from when it is smashed or lost until Pip next comes back.
var is_here := true:
	set(value):
		is_here = value
		visible = value

var _home := Vector2.ZERO


func _ready() -> void:
	_home = position


## Back to its first place, at rest.
func restore() -> void:
	position = _home
	velocity = Vector2.ZERO
	grounded = true
	is_here = true
	_remainder = Vector2.ZERO
	_sinking = 0.0


## Every tick, before anything moves.
func gain_speed() -> void:
	fall_speed = minf(fall_speed + GRAVITY * TICK, TOP_FALL)


func move() -> void:
	_keep_sinking()
	if _rise_or_fall():
		Puff.burst(stage, feet(), Puff.DUST, 6, 35.0)
		$Clank.play()
	if grounded:
		_remainder.y = LEAN * stage.gravity


func smash() -> void:
	is_here = false
	Puff.burst(stage, position, Puff.IRON, 12, 80.0)
	if stage.camera.sees(position):
		stage.camera.shake(3.0)
		Main.app.jukebox.play("smash")


func note(moment: Moment) -> void:
	super(moment)
	moment.keep(self, [&"is_here"])


func _step(direction: Vector2) -> bool:
	if direction == footward():
		return super(direction)
	return stage.haulage.shove(self, direction)
