extends Label
## Says what to do next, while nothing is selected.

@onready var _battle: Battle = owner.owner


func _process(_delta: float) -> void:
	if visible:
		text = _advice()


func _advice() -> String:
	if _battle.is_over:
		return ""
	if _battle.chronicle.is_replay:
		return "Replay\n\nSit back, and watch how it went."
	if _battle.cannon.is_aiming:
		return "Click the field to fire. A right click stands the crew down."
	if _battle.works.is_placing:
		return "Click a clear stretch of road. A right click cancels."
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
