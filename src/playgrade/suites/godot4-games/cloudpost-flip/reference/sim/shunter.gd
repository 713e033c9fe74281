class_name Shunter
extends RefCounted
## Moves Pip and the strongboxes, a pixel at a time, wherever one thing pushes or carries another.

## Things further apart than this, from left to right, cannot touch.
const REACH := 36.0

var _stage: Round


func _init(stage: Round) -> void:
	_stage = stage


## Pip and the strongboxes, as far as they are in play and near enough to touch that thing.
func bodies_near(thing: Node2D) -> Array[Node2D]:
	var found: Array[Node2D] = []
	var x := thing.position.x
	for strongbox in _stage.strongboxes:
		if absf(strongbox.position.x - x) < REACH and strongbox.is_solid and strongbox != thing:
			found.append(strongbox)
	if absf(_stage.pip.position.x - x) < REACH and _stage.phase == Round.Phase.PLAYING:
		found.append(_stage.pip)
	return found


## `first`, and all that it would have to push to go one pixel that way.
func train(first: Node2D, direction: Vector2) -> Array[Node2D]:
	var found: Array[Node2D] = [first]
	var next := 0
	while next < found.size():
		var there := _shifted(found[next], direction)
		for body in bodies_near(found[next]):
			if body not in found and body.box().intersects(there):
				found.append(body)
		next += 1
	return found


## Whether the round itself stops that body from going that way.
func is_stuck(body: Node2D, direction: Vector2) -> bool:
	var there := _shifted(body, direction)
	if there.position.x < 0 or there.end.x > _stage.size.x or _stage.terrain.is_solid(there):
		return true
	var down := _stage.pip.down
	if direction.y == down and _stage.terrain.has_plank_under(body.box(), down):
		return true
	for block in _stage.blocks:
		if block.is_solid and block is not Strongbox and block.box().intersects(there):
			return true
	return false


func is_free(body: Node2D, direction: Vector2) -> bool:
	return not is_stuck(body, direction) and train(body, direction).size() == 1


## Moves that body and all that is ahead of it. Returns false if any of them is stuck.
func shove(body: Node2D, direction: Vector2) -> bool:
	var group := train(body, direction)
	if group.any(is_stuck.bind(direction)):
		return false
	move(group, direction)
	return true


## Moves the group, come what may. Then, each once and if there is room, moves the willing and
## whatever stood on anything that has moved.
func move(group: Array[Node2D], direction: Vector2, willing: Array[Node2D] = []) -> void:
	var waiting := willing.duplicate()
	for body in group:
		waiting.append_array(riders_of(body))
	var moved := group.duplicate()
	for body in group:
		body.position += direction
	var count := -1
	while count != moved.size():
		count = moved.size()
		for body: Node2D in waiting.duplicate():
			if body not in moved and is_free(body, direction):
				waiting.append_array(riders_of(body))
				body.position += direction
				moved.append(body)


## Moves the strongboxes that stand on belts, all together so that rows and piles keep their shape.
func run_belts(age: int) -> void:
	var loads := {}
	for body in _stage.strongboxes:
		if body.is_solid:
			var pace := _stage.terrain.belt_under(body.box(), _stage.pip.down) * Mover.TICK
			loads.get_or_add(roundi(pace * (age + 1)) - roundi(pace * age), []).append(body)
	for pixels: int in loads:
		var willing: Array[Node2D] = []
		willing.assign(loads[pixels])
		for _pixel in absi(pixels):
			move([], Vector2(signi(pixels), 0), willing)


## Whatever stands on that block. Nothing rides on Pip.
func riders_of(support: Node2D) -> Array[Node2D]:
	var riders: Array[Node2D] = []
	if support is Pip:
		return riders
	var under: Rect2 = support.box()
	for body in bodies_near(support):
		var is_standing: bool = body is not Pip or body.grounded
		var below := _shifted(body, Vector2(0, _stage.pip.down))
		if is_standing and under.intersects(below) and not under.intersects(body.box()):
			riders.append(body)
	return riders


func _shifted(body: Node2D, direction: Vector2) -> Rect2:
	var there: Rect2 = body.box()
	there.position += direction
	return there
