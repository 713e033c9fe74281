class_name Spring
extends Prop
## Throws Pip about twice as high as she can jump, and gives her dash back.

const THROW := 460.0


func touch(pip: Pip) -> void:
	if pip.velocity.y < 0.0:
		return
	pip.bounce(THROW)
	$Animation.play("throw")
	$Twang.play()
	stage.camera.jolt()


func restore() -> void:
	$Animation.stop()
	$Sprite.frame = 0
