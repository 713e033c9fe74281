extends Area3D
## Live wires between two pylons. They shock the helicopter for as long as it touches them.

const SHOCK := 25.0

@onready var _sparks: CPUParticles3D = $Sparks


func _physics_process(_delta: float) -> void:
	# Measured, since an area takes a few frames to notice what is in it when a job is carried on.
	var craft: Helicopter = get_tree().get_first_node_in_group("helicopter")
	if craft and wires().box.intersects(craft.solid().box):
		_shock(craft)


func wires() -> Solid:
	return Solid.of($Shape)


func _shock(craft: Helicopter) -> void:
	var before := craft.hull
	craft.hurt(SHOCK)
	if craft.hull < before:
		Speaker.play("zap")
		_sparks.global_position = craft.global_position + Vector3.UP
		_sparks.restart()
