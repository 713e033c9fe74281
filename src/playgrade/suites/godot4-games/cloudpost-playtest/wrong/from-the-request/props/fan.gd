class_name Fan
extends Prop
## Blows Pip upwards for as long as she is in its draught.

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
	if pip.dash_left == 0 and pip.velocity.y > -TOP_SPEED:
		pip.velocity.y = maxf(pip.velocity.y - PUSH * Mover.TICK, -TOP_SPEED)


func restore() -> void:
	_age = 0
	$Sprite.frame = 0
	queue_redraw()
