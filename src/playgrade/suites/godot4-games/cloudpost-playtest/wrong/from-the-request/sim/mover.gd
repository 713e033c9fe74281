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


## Returns false if something stopped it.
func move_x(distance: float) -> bool:
	_remainder.x += distance
	var pixels := roundi(_remainder.x)
	_remainder.x -= pixels
	return _travel(Vector2(signi(pixels), 0), absi(pixels))


## Returns false if something stopped it.
func move_y(distance: float) -> bool:
	_remainder.y += distance
	var pixels := roundi(_remainder.y)
	_remainder.y -= pixels
	return _travel(Vector2(0, signi(pixels)), absi(pixels))


func shift(direction: Vector2, pixels: int) -> bool:
	for _pixel in pixels:
		if not fits(direction) or (direction.y > 0 and is_on_plank()):
			return false
		position += direction
	return true


## As `shift`, but under its own power, so that it may slip round a corner.
func _travel(direction: Vector2, pixels: int) -> bool:
	for _pixel in pixels:
		if not shift(direction, 1) and not _slip(direction):
			return false
	return true


## Its chance to get a pixel farther that way in spite of what stopped it. Returns whether it did.
func _slip(_direction: Vector2) -> bool:
	return false
