extends StaticBody2D
## Breaks at a touch of the sword, and may hold something.

signal broke


func _on_depleted() -> void:
	Audio.play(&"shatter")
	broke.emit()
	queue_free()
