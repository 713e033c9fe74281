class_name Bolt
extends Shot
## Follows its target. If that is gone or buried, it falls where the target was.

const SPEED := 260.0

var target: Creep


func tick(delta: float) -> bool:
	if has_target():
		goal = target.position
	else:
		target = null
	rotation = (goal - position).angle()
	position = position.move_toward(goal, SPEED * delta)
	if position.distance_to(goal) > 1.0:
		return false
	if is_instance_valid(target):
		target.hurt(damage)
	return true


func has_target() -> bool:
	return is_instance_valid(target) and not target.is_gone and not target.is_buried()


func capture() -> Dictionary:
	var state := super()
	state["target"] = battle.creeps.find(target) if is_instance_valid(target) else -1
	return state


func restore(state: Dictionary) -> void:
	super(state)
	target = battle.creeps[state.target] if state.target >= 0 else null
