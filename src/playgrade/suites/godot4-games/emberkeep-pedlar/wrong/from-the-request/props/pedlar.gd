extends StaticBody2D
## Somehow he is always one floor ahead.

@export var wares: Array[Ware] = []


func _on_used() -> void:
	Events.trade_started.emit(wares)
