extends Prop
## Throws Pip about twice as high as she can jump, and gives her dash back.
## It takes her feet to work it, so she must be the same way up as it is.

const THROW := 460.0


func touch(pip: Pip) -> void:
	if hangs != (pip.down < 0) or pip.fall_speed < 0.0:
		return
	pip.bounce(THROW)
	$Animation.play("throw")
	$Twang.play()
