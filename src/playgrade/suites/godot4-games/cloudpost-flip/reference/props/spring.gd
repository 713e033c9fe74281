extends Prop
## Throws Pip about twice as high as she can jump, and gives her dash back.

const THROW := 460.0


func touch(pip: Pip) -> void:
	if _is_pressed_at(pip.velocity.y):
		pip.bounce(THROW * scale.y)
		_twang()


func meet(strongbox: Strongbox) -> void:
	if _is_pressed_at(strongbox.speed):
		strongbox.speed = -THROW * scale.y
		_twang()


func _is_pressed_at(speed: float) -> bool:
	return stage.pip.down == scale.y and speed * scale.y >= 0.0


func _twang() -> void:
	$Animation.play("throw")
	$Twang.play()
