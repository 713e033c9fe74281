class_name Echo
extends Node2D
## Does again, step for step, what Wren did in the seconds that the hourglass undid.

## From Player.take_step, one for each frame.
var trail := []

var _taken := 0

@onready var _sprite: Sprite2D = $Sprite
@onready var _sword: Sword = $Sword


func _physics_process(_delta: float) -> void:
	if _taken == trail.size():
		queue_free()
		return
	_on_restored()
	if trail[_taken].swing != Vector2.ZERO:
		_sword.swing(trail[_taken].swing)
	_taken += 1


func _on_restored() -> void:
	var step: Dictionary = trail[mini(_taken, trail.size() - 1)]
	position = step.place
	_sprite.frame = step.frame
