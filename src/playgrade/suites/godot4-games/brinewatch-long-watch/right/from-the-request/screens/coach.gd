extends Label
## Says what to do next, while nothing is selected.

@onready var _battle: Battle = owner.owner


# A continued battle opens in a pause.
func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED:
		_process(0.0)


func _process(_delta: float) -> void:
	if visible:
		text = _advice()


func _advice() -> String:
	if _battle.is_over:
		return ""
	if _battle.is_replay():
		return "You are only watching. You may change the speed, or pause."
	if _battle.orders.is_placing:
		return "Click a clear stretch of road to block it. A right click calls it off."
	if _battle.cannon.is_aiming:
		return "Click the field to fire. A right click stands the crew down."
	if not _has_tower():
		return "Click a stone plot to build a tower on it."
	if _battle.tide.sent == 0:
		return "When you are ready, sound the horn with Space."
	if _battle.tide.bonus() > 0:
		return "Call the next tide early for extra coin."
	return "Click a tower to improve it, or to change its aim."


func _has_tower() -> bool:
	for plot in _battle.field.plots:
		if plot.tower:
			return true
	return false
