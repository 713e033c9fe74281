class_name Bolt
extends Shot
## Follows its target. If that is gone, it falls where the target was.

const SPEED := 260.0

var target: Creep


func tick(delta: float) -> bool:
	if has_target() and target.is_buried():
		target = null
	if has_target():
		goal = target.position
	rotation = (goal - position).angle()
	position = position.move_toward(goal, SPEED * delta)
	if position.distance_to(goal) > 1.0:
		return false
	if is_instance_valid(target):
		target.hurt(damage)
	return true


func save() -> Dictionary:
	return super().merged({"target": battle.creeps.find(target) if has_target() else -1})


func restore(saved: Dictionary) -> void:
	super(saved)
	rotation = (goal - position).angle()
	if saved.target >= 0:
		target = battle.creeps[saved.target]


func has_target() -> bool:
	return is_instance_valid(target) and not target.is_gone
