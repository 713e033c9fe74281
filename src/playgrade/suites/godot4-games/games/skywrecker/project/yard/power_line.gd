extends Area3D
## Live wires between two pylons. They shock the helicopter for as long as it touches them.

const SHOCK := 25.0

@onready var _sparks: CPUParticles3D = $Sparks


func _physics_process(_delta: float) -> void:
	for body in get_overlapping_bodies():
		if body is Helicopter:
			_shock(body)


func _shock(craft: Helicopter) -> void:
	var before := craft.hull
	craft.hurt(SHOCK)
	if craft.hull < before:
		Speaker.play("zap")
		_sparks.global_position = craft.global_position + Vector3.UP
		_sparks.restart()
