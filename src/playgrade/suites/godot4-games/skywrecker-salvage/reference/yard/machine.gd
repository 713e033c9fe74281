class_name Machine
extends Cargo
## Heavy plant that was left on the site, and is worth something as scrap.

const RINGS_ABOVE := 4.0

@export var price := 0


func strike(speed: float) -> bool:
	if speed > RINGS_ABOVE:
		Speaker.play("clang", -4.0)
	return false


func _land_hard(on: Object) -> bool:
	get_tree().call_group("camera", "jolt", 0.5)
	return on is Block and on.wear(on.stuff.strength)
