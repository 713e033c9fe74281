class_name Mover
extends Node2D
## A box that moves by whole pixels and never enters anything solid. Its position is its centre.

const TICK := 1.0 / 60.0

@export var half := Vector2(5, 7)

var stage: Round

var _remainder := Vector2.ZERO


func box(offset := Vector2.ZERO) -> Rect2:
	return Rect2(position + offset - half, half * 2.0)


func fits(offset: Vector2) -> bool:
	var there := box(offset)
	if there.position.x < 0 or there.end.x > stage.size.x:
		return false
	return not stage.is_blocked(there)


func has_footing() -> bool:
	return not fits(Vector2.DOWN) or is_on_plank()


func is_on_plank() -> bool:
	return stage.terrain.has_plank_under(box())


func is_riding(block: Prop) -> bool:
	return block.box().intersects(box(Vector2.DOWN)) and not block.box().intersects(box())


func is_beside_wall(side: int) -> bool:
	return stage.is_blocked(box(Vector2(side, 0)))


## Returns false if something stopped it. It slips on to a top that it catches by `slip` or less.
func move_x(distance: float, slip := 0) -> bool:
	_remainder.x += distance
	var pixels := roundi(_remainder.x)
	_remainder.x -= pixels
	return shift(Vector2(signi(pixels), 0), absi(pixels), slip)


## Returns false if something stopped it. It slips round a corner that it catches by `slip` or less.
func move_y(distance: float, slip := 0) -> bool:
	_remainder.y += distance
	var pixels := roundi(_remainder.y)
	_remainder.y -= pixels
	return shift(Vector2(0, signi(pixels)), absi(pixels), slip)


func shift(direction: Vector2, pixels: int, slip := 0) -> bool:
	for _pixel in pixels:
		if direction.y > 0 and is_on_plank():
			return false
		if not fits(direction) and not _slip_past(direction, slip):
			return false
		position += direction
	return true


## Steps aside, by no more than `reach`, to where the way ahead is clear. Returns whether it could.
func _slip_past(direction: Vector2, reach: int) -> bool:
	var sides := [Vector2.UP] if direction.y == 0.0 else [Vector2.LEFT, Vector2.RIGHT]
	for pixels in range(1, reach + 1):
		for side: Vector2 in sides:
			var aside := side * pixels
			if fits(aside) and fits(aside + direction):
				position += aside
				return true
	return false
