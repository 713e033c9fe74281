class_name Mover
extends Node2D
## A box that moves by whole pixels and never enters anything solid. Its position is its centre.
## Pip and the strongboxes are movers. They all fall the same way, which is the round's `gravity`.

const TICK := 1.0 / 60.0
const GRAVITY := 900.0
const TOP_FALL := 300.0
const HARD_LANDING := 200.0

@export var half := Vector2(5, 7)

var stage: Round
## On the screen, in pixels a second, leaving out whatever carries it.
var velocity := Vector2.ZERO
var grounded := false
## Its speed towards its feet, whichever way up it is. Negative while it rises.
var fall_speed: float:
	get:
		return velocity.y * stage.gravity
	set(speed):
		velocity.y = speed * stage.gravity

var _remainder := Vector2.ZERO
## How fast what it stands on is falling.
var _sinking := 0.0


func box(offset := Vector2.ZERO) -> Rect2:
	return Rect2(position + offset - half, half * 2.0)


## One pixel towards its feet.
func footward() -> Vector2:
	return Vector2(0, stage.gravity)


func feet() -> Vector2:
	return position + footward() * half.y


func fits(offset: Vector2) -> bool:
	var there := box(offset)
	return not _is_walled(there) and stage.movers_in(there, self).is_empty()


## Whether something other than a mover keeps it from going a pixel that way.
func is_barred(direction: Vector2) -> bool:
	return _is_walled(box(direction)) or (direction == footward() and is_on_plank())


func has_footing() -> bool:
	return not fits(footward()) or is_on_plank()


func is_on_plank() -> bool:
	return stage.terrain.has_plank_under(box(), stage.gravity)


## Whether it stands on the thing that occupies that box.
func is_riding(support: Rect2) -> bool:
	return grounded and support.intersects(box(footward())) and not support.intersects(box())


## The movers that it stands on.
func supports() -> Array[Mover]:
	var below: Array[Mover] = []
	for mover in stage.movers_in(box(footward()), self):
		if is_riding(mover.box()):
			below.append(mover)
	return below


## How fast the ground carries it to the right, in pixels a second.
func belt_speed() -> float:
	return stage.terrain.belt_under(box(), stage.gravity) if grounded else 0.0


func is_beside_wall(side: int) -> bool:
	return stage.is_blocked(box(Vector2(side, 0)))


## Whether it has fallen out of the round: into a pit or, upside down, into the sky.
func is_in_abyss() -> bool:
	if stage.gravity < 0:
		return position.y < -Round.ABYSS
	return position.y > stage.size.y + Round.ABYSS


## Every tick, once every mover has settled on its velocity.
func move() -> void:
	pass


## Throws it head first, as a spring or a beetle's back does.
func bounce(speed: float) -> void:
	fall_speed = -speed
	grounded = false


## Gravity has just turned over.
func turn_over() -> void:
	velocity.y = 0.0
	grounded = false
	_remainder.y = 0.0
	_sinking = 0.0


## Writes down all that undoing must put back.
func note(moment: Moment) -> void:
	moment.keep(self, [&"position", &"visible", &"velocity", &"grounded", &"_remainder", &"_sinking"])


## Returns false if something stopped it.
func move_x(distance: float) -> bool:
	_remainder.x += distance
	var pixels := roundi(_remainder.x)
	_remainder.x -= pixels
	return shift(Vector2(signi(pixels), 0), absi(pixels))


## Returns false if something stopped it.
func move_y(distance: float) -> bool:
	_remainder.y += distance
	var pixels := roundi(_remainder.y)
	_remainder.y -= pixels
	return shift(Vector2(0, signi(pixels)), absi(pixels))


func shift(direction: Vector2, pixels: int) -> bool:
	for _pixel in pixels:
		if not _step(direction):
			return false
	return true


## Goes one pixel of its own accord, if it can.
func _step(direction: Vector2) -> bool:
	return stage.haulage.carry([self], direction)


## Rises or falls for a tick, and finds its footing. Returns whether it has just landed hard.
func _rise_or_fall() -> bool:
	var impact := fall_speed
	if not move_y(velocity.y * TICK):
		velocity.y = 0.0
	var was_grounded := grounded
	grounded = fall_speed >= 0.0 and has_footing()
	_sinking = _speed_of_footing()
	if grounded:
		velocity.y = 0.0
	return grounded and not was_grounded and impact > HARD_LANDING


## What comes off a falling mover is already falling as fast as that was.
func _keep_sinking() -> void:
	if grounded and _sinking > 0.0 and fall_speed >= 0.0 and not has_footing():
		fall_speed = minf(fall_speed + _sinking, TOP_FALL)


func _speed_of_footing() -> float:
	var below := supports()
	if below.is_empty() or is_barred(footward()):
		return 0.0
	var speed := TOP_FALL
	for support in below:
		speed = minf(speed, support._sinking if support.grounded else support.fall_speed)
	return maxf(speed, 0.0)


func _is_walled(there: Rect2) -> bool:
	return there.position.x < 0 or there.end.x > stage.size.x or stage.is_walled(there)
