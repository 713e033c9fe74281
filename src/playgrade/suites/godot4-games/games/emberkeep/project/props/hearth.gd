extends StaticBody2D
## Resting here heals the player and saves the adventure.

## The marker under the level's Entrances where the player wakes.
@export var entrance := &"Hearth"

@onready var _sparks: CPUParticles2D = $Sparks


func _on_used() -> void:
	if Progress.state.health <= 0:
		return
	Events.rested.emit()
	Progress.state.entrance = entrance
	Progress.save()
	_sparks.restart()
	Audio.play(&"rest")
	Events.notice_posted.emit("RESTED AND SAVED")
