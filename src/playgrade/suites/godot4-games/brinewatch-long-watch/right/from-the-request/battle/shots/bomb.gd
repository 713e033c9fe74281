class_name Bomb
extends Shot
## Flies in an arc, and bursts on the ground.

const FLIGHT_SECONDS := 0.6
const SPLASH := 32.0
const HEIGHT := 34.0

var origin := Vector2.ZERO
var age := 0.0
## Only the cannon's does.
var harms_barricades := false


func tick(delta: float) -> bool:
	age += delta
	var share := minf(age / FLIGHT_SECONDS, 1.0)
	position = origin.lerp(goal, share)
	_lift()
	if share < 1.0:
		return false
	for creep in battle.creeps_near(goal, SPLASH, false):
		creep.hurt(damage)
	if harms_barricades:
		for barricade: Barricade in battle.barricades.duplicate():
			if barricade.position.distance_to(goal) <= SPLASH:
				barricade.hurt(damage)
	battle.effects.burst(goal, SPLASH, Effects.FIRE)
	Speaker.play(&"boom")
	return true


func capture() -> Dictionary:
	return super().merged({"origin": origin, "age": age, "harms_barricades": harms_barricades})


func restore(state: Dictionary) -> void:
	super(state)
	origin = state.origin
	age = state.age
	harms_barricades = state.harms_barricades
	_lift()


func _lift() -> void:
	$Ball.position.y = -HEIGHT * sin(minf(age / FLIGHT_SECONDS, 1.0) * PI)
