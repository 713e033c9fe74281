class_name Sensor
extends Area2D
## Notices the player, while she lives, coming and going.

signal approached
signal left

var _near := false


func _physics_process(_delta: float) -> void:
	var player := Overlap.player_in(self)
	var near := player != null and player.health.is_alive()
	if near == _near:
		return
	_near = near
	if near:
		approached.emit()
	else:
		left.emit()
