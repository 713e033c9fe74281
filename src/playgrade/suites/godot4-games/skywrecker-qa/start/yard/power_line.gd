extends Area3D
## Live wires between two pylons.

const SHOCK := 25.0

@onready var _sparks: CPUParticles3D = $Sparks


func _ready() -> void:
	body_entered.connect(_on_body_entered)


func _on_body_entered(body: Node3D) -> void:
	if body is Helicopter:
		_shock(body)


func _shock(craft: Helicopter) -> void:
	var before := craft.hull
	craft.hurt(SHOCK)
	if craft.hull < before:
		Speaker.play("zap")
		_sparks.global_position = craft.global_position + Vector3.UP
		_sparks.restart()
