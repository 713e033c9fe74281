class_name Shot
extends Prop
## A cannon's ball. It flies level until it meets something solid, or tires.

const SPEED := 1.5
const RANGE := 144.0

var heading := -1

var _flown := 0.0


func tick() -> void:
	position.x += heading * SPEED
	_flown += SPEED
	if _flown > RANGE or stage.is_blocked(box()):
		Puff.burst(stage, position, Puff.DUST, 4, 30.0)
		stage.remove_prop(self)


func touch(_pip: Pip) -> void:
	stage.lose_pip()


func restore() -> void:
	stage.remove_prop(self)


func range_left() -> float:
	return RANGE - _flown
