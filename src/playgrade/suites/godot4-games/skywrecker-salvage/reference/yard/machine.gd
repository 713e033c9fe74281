class_name Machine
extends Load
## Heavy plant that was left on the site. The origin is the middle of its base.

const RINGS_ABOVE := 4.0

## What it fetches in the skip.
@export var price := 0


func strike(speed: float) -> bool:
	if speed > RINGS_ABOVE:
		Speaker.play("clang", -4.0)
	return false


func remove() -> void:
	remove_from_group("machines")
	super()


func _land_hard(on: Node, speed: float) -> bool:
	Speaker.play("clang", -4.0)
	if on is Block:
		return on.wear(on.stuff.strength)
	if on is Load:
		on.strike(speed)
	return false
