class_name Bomb
extends Shot
## Flies in an arc, and bursts on the ground.

const FLIGHT_SECONDS := 0.6
const SPLASH := 32.0
const HEIGHT := 34.0

var origin := Vector2.ZERO
var age := 0.0
## Only the cannon's does.
var hits_barricades := false


func tick(delta: float) -> bool:
	age += delta
	_show()
	if _share() < 1.0:
		return false
	for creep in battle.creeps_near(goal, SPLASH, false):
		creep.hurt(damage)
	if hits_barricades:
		for barricade in battle.roadworks.near(goal, SPLASH):
			barricade.hurt(damage)
	battle.effects.burst(goal, SPLASH, Effects.FIRE)
	Speaker.play(&"boom")
	return true


func snapshot() -> Dictionary:
	return super().merged(
		{"kind": &"bomb", "origin": origin, "age": age, "hits_barricades": hits_barricades}
	)


func restore(saved: Dictionary) -> void:
	super(saved)
	origin = saved.origin
	age = saved.age
	hits_barricades = saved.hits_barricades
	_show()


## How much of its flight is behind it.
func _share() -> float:
	return minf(age / FLIGHT_SECONDS, 1.0)


func _show() -> void:
	position = origin.lerp(goal, _share())
	$Ball.position.y = -HEIGHT * sin(_share() * PI)
