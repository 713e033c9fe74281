class_name Trigger
extends Area3D
## A place that does something when the living player walks into it.

signal reached


func _ready() -> void:
	body_entered.connect(_on_body_entered)


## Subclasses add their own effect here.
func _on_player_entered(_player: Player) -> void:
	reached.emit()


func _on_body_entered(body: Node3D) -> void:
	var player := body as Player
	if player != null and player.alive:
		_on_player_entered(player)
