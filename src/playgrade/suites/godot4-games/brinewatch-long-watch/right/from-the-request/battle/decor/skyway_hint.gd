extends Node2D
## Dots the skyway while the next wave has something that flies.

const SPACING := 14.0
const COLOUR := Color(1.0, 1.0, 1.0, 0.7)

@onready var _battle: Battle = owner


# A continued battle opens in a pause.
func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED:
		_process(0.0)


func _process(_delta: float) -> void:
	visible = _battle.tide.can_send() and _has_fliers(_battle.tide.upcoming())


func _draw() -> void:
	var skyway := _battle.field.skyway()
	for index in int(skyway.get_baked_length() / SPACING):
		draw_rect(Rect2(skyway.sample_baked(index * SPACING), Vector2(2, 2)), COLOUR)


func _has_fliers(wave: Wave) -> bool:
	for squad in wave.squads:
		if Catalogue.creep(squad.creep).flies:
			return true
	return false
