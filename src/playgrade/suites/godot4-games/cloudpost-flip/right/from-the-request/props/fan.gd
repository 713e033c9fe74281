extends Prop
## Blows Pip and strongboxes up the screen, either way up, for as long as they are in its draught.

const PUSH := 1900.0
const TOP_SPEED := 200.0
const STREAKS := 14
const STREAK := Color(1, 1, 1, 0.45)

var _age := 0:
	set(value):
		_age = value
		queue_redraw()


func _draw() -> void:
	for streak in STREAKS:
		var x := extent.position.x + fmod(streak * 17.3, extent.size.x)
		var y := -fmod(streak * 53.0 + _age * (2.0 + streak % 3), extent.size.y - 16.0) - 16.0
		var line := Rect2(floorf(x), y, 1, 8)
		if not stage.terrain.is_solid(Rect2(position + line.position, line.size)):
			draw_rect(line, STREAK)


func tick() -> void:
	_age += 1
	$Sprite.frame = int(_age % 6 < 3)


func touch(pip: Pip) -> void:
	if pip.dash_left == 0:
		_blow(pip)


func touch_strongbox(strongbox: Strongbox) -> void:
	_blow(strongbox)


func note(moment: Moment) -> void:
	super(moment)
	moment.keep(self, [&"_age"])


func _blow(mover: Mover) -> void:
	if mover.velocity.y > -TOP_SPEED and not _rides_the_draught(mover):
		mover.velocity.y = maxf(mover.velocity.y - PUSH * Mover.TICK, -TOP_SPEED)


## What stands on a strongbox that is being blown goes with that, and is not blown off it.
func _rides_the_draught(mover: Mover) -> bool:
	for support in mover.supports():
		if support is Strongbox and (overlaps(support.box()) or _rides_the_draught(support)):
			return true
	return false
