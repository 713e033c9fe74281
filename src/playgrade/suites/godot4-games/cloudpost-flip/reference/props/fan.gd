extends Prop
## Blows Pip and strongboxes up the screen for as long as they are in its draught.

const PUSH := 1900.0
const TOP_SPEED := 200.0
const STREAKS := 14
const STREAK := Color(1, 1, 1, 0.45)

var _age := 0


func _draw() -> void:
	for streak in STREAKS:
		var x := extent.position.x + fmod(streak * 17.3, extent.size.x)
		var y := -fmod(streak * 53.0 + _age * (2.0 + streak % 3), extent.size.y - 16.0) - 16.0
		draw_rect(Rect2(floorf(x), y, 1, 8), STREAK)


func tick() -> void:
	_age += 1
	$Sprite.frame = int(_age % 6 < 3)
	queue_redraw()


func touch(pip: Pip) -> void:
	if pip.dash_left == 0:
		pip.velocity.y = _blown(pip.velocity.y)


func meet(strongbox: Strongbox) -> void:
	strongbox.speed = _blown(strongbox.speed)
	for other in stage.strongboxes:
		# The upper boxes of a pile ride the lowest, and must not outrun it.
		if overlaps(other.box()) and strongbox in stage.shunter.riders_of(other):
			strongbox.speed = 0.0


func _blown(speed: float) -> float:
	return minf(speed, maxf(speed - PUSH * Mover.TICK, -TOP_SPEED))
