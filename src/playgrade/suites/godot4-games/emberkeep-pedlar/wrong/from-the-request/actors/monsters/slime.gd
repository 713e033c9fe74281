extends Monster
## Gathers itself, then hops at where the player was.

const HOP_TIME := 0.4
const HOP_HEIGHT := 6.0

var _hop := Vector2.ZERO


func _think(_delta: float) -> Vector2:
	if _hop != Vector2.ZERO:
		sprite.position.y = -sin(minf(clock / HOP_TIME, 1.0) * PI) * HOP_HEIGHT
		if clock >= HOP_TIME:
			_hop = Vector2.ZERO
			clock = 0.0
			sprite.play(&"idle")
	elif not sight.is_alert():
		clock = 0.0
	elif clock >= stats.rest:
		_hop = sight.direction() * stats.speed
		clock = 0.0
		sprite.play(&"hop")
	return _hop


func _abandon_attack() -> void:
	_hop = Vector2.ZERO
	sprite.position.y = 0.0
	sprite.play(&"idle")
