class_name Strongbox
extends Prop
## An iron box that can be pushed and stood on. It falls whichever way Pip does.

## Down the screen, in pixels a second.
var speed := 0.0

var _home := Vector2.ZERO
var _remainder := 0.0


func begin() -> void:
	_home = position
	stage.strongboxes.append(self)
	stage.pip.flipped.connect(_halt)


func tick() -> void:
	if not is_solid:
		return
	var down := stage.pip.down
	speed = down * minf(speed * down + Pip.GRAVITY * Mover.TICK, Pip.TOP_FALL)
	_travel(down)
	if stage.is_past_edge(position):
		_vanish()
		return
	for prop in stage.props:
		if absf(prop.position.x - position.x) < Shunter.REACH and prop.overlaps(box()):
			prop.meet(self)


func restore() -> void:
	position = _home
	is_solid = true
	_halt()
	show()


func smash() -> void:
	_vanish()
	stage.camera.shake(3.0)
	Puff.burst(stage, position, Puff.RUBBLE, 12, 70.0)
	Main.app.jukebox.play("crumble", 0.7)


func _travel(down: int) -> void:
	var shunter := stage.shunter
	var direction := Vector2(0, signf(speed))
	var is_falling := direction.y == down
	if is_falling and not shunter.is_free(self, direction):
		_halt()
		return
	_remainder += speed * Mover.TICK
	var pixels := roundi(_remainder)
	_remainder -= pixels
	for _pixel in absi(pixels):
		if (is_falling and not shunter.is_free(self, direction)) or not shunter.shove(self, direction):
			_halt()
			return


func _halt() -> void:
	speed = 0.0
	_remainder = 0.0


func _vanish() -> void:
	is_solid = false
	hide()
