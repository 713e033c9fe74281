class_name Machine
extends StaticBody3D
## Heavy plant that was left on the site. The origin is the middle of its base.

const RINGS_ABOVE := 4.0

@export var title := ""


func strike(speed: float) -> bool:
	if speed > RINGS_ABOVE:
		Speaker.play("clang", -4.0)
	return false
