class_name Bomb
extends Shot
## Flies in an arc, and bursts on the ground.

const FLIGHT_SECONDS := 0.6
const SPLASH := 32.0
const HEIGHT := 34.0

var origin := Vector2.ZERO
var age := 0.0


func tick(delta: float) -> bool:
	age += delta
	var share := minf(age / FLIGHT_SECONDS, 1.0)
	position = origin.lerp(goal, share)
	$Ball.position.y = -HEIGHT * sin(share * PI)
	if share < 1.0:
		return false
	for creep in battle.creeps_near(goal, SPLASH, false):
		creep.hurt(damage)
	battle.effects.burst(goal, SPLASH, Effects.FIRE)
	Speaker.play(&"boom")
	return true
