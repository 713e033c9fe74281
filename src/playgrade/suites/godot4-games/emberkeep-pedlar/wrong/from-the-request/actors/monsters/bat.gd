extends Monster
## Circles the player, over water and lava too, and dives now and then.

const ORBIT := 46.0
const DIVE_TIME := 0.7

var _dive := Vector2.ZERO


func _think(_delta: float) -> Vector2:
	if not sight.is_alert():
		clock = 0.0
		_dive = Vector2.ZERO
		return Vector2.ZERO
	if _dive != Vector2.ZERO:
		if clock >= DIVE_TIME:
			_dive = Vector2.ZERO
			clock = 0.0
		return _dive
	if clock >= stats.rest:
		_dive = sight.direction() * stats.speed * 1.7
		clock = 0.0
		Audio.play(&"squeak")
	var inward := clampf((sight.distance() - ORBIT) / 16.0, -1.0, 1.0)
	return (sight.direction().orthogonal() + sight.direction() * inward).normalized() * stats.speed


func _abandon_attack() -> void:
	_dive = Vector2.ZERO
