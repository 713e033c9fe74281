class_name Pool
extends Trigger
## Quenchwater. It puts out a flame, and dissolves a cube.

var _age := 0.0

@onready var _water: ShaderMaterial = $Surface.material_override


func _process(delta: float) -> void:
	_age += delta
	_water.set_shader_parameter(&"clock", _age)


func _physics_process(_delta: float) -> void:
	# Entering is not enough to go by: the keeper is spared for a moment after returning.
	for body in get_overlapping_bodies():
		if body is Player:
			body.die()


func _on_player_entered(player: Player) -> void:
	super(player)
	player.die()


func _on_body_entered(body: Node3D) -> void:
	super(body)
	if body.is_in_group(&"cubes"):
		body.dissolve.call_deferred()
