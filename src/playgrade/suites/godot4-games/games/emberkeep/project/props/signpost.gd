extends StaticBody2D
## Something to read.

@export_multiline var text := ""


func _on_used() -> void:
	Events.reading_started.emit(text)
