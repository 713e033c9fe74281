extends Node2D
## Rises from the floor on a steady beat.

## Seconds into the cycle at which this trap begins.
@export var phase := 0.0

@onready var _animation: AnimationPlayer = $Animation


func _ready() -> void:
	_animation.play(&"cycle")
	_animation.seek(phase, true)
