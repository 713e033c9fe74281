extends AnimatedSprite2D
## Circles the head of a stunned monster.

const LIFETIME := 1.5


func _ready() -> void:
	create_tween().tween_callback(queue_free).set_delay(LIFETIME)
