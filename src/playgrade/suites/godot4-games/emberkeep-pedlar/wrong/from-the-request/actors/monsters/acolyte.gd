extends Monster
## Keeps its distance and throws fire.

const COMFORT := 52.0
const CAST_TIME := 0.55

var _casting := false

@onready var _shooter: Shooter = $Shooter


func _think(_delta: float) -> Vector2:
	if _casting:
		if clock >= CAST_TIME:
			_shooter.fire(sight.direction())
			_set_casting(false)
		return Vector2.ZERO
	if not sight.in_view:
		clock = minf(clock, stats.rest / 2.0)
		return Vector2.ZERO
	if clock >= stats.rest:
		_set_casting(true)
	if sight.distance() < COMFORT:
		return -sight.direction() * stats.speed
	return Vector2.ZERO


func _abandon_attack() -> void:
	_set_casting(false)


func _set_casting(casting: bool) -> void:
	_casting = casting
	clock = 0.0
	sprite.play(&"cast" if casting else &"idle")
