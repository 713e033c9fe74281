class_name Shooter
extends Spawner
## Throws projectiles.


func fire(direction: Vector2) -> void:
	_release(direction)
	Audio.play(&"fire")


func fire_ring(count: int, turn := 0.0) -> void:
	for index in count:
		_release(Vector2.from_angle(turn + TAU * index / count))
	Audio.play(&"fire")


func _release(direction: Vector2) -> void:
	var shot := spawn() as Projectile
	shot.direction = direction
