extends CPUParticles3D
## The ring of dust that the rotor raises near the ground.

const HIGHEST := 6.0
const GENTLE := 4.0
const FIERCE := 9.0

@onready var _craft: Helicopter = get_parent()


func _process(_delta: float) -> void:
	var place := _craft.global_position
	emitting = _craft.has_power() and not _craft.landed and place.y < HIGHEST
	if emitting:
		global_position = Vector3(place.x, 0.3, place.z)
		initial_velocity_max = lerpf(FIERCE, GENTLE, place.y / HIGHEST)
