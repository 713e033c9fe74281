class_name Spring
extends Prop
## Throws Pip about twice as high as she can jump, and gives her dash back.

const THROW := 460.0


func touch(pip: Pip) -> void:
	if pip.velocity.y < 0.0:
		return
	pip.bounce(THROW)
	$Animation.play("throw")
	stage.camera.shake(3.0)
	$Twang.play()
