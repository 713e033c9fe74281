class_name Pool
extends Trigger
## Quenchwater. It puts out a flame, and dissolves a cube.

var _age := 0.0

@onready var _water: ShaderMaterial = $Surface.material_override


func _process(delta: float) -> void:
	_age += delta
	_water.set_shader_parameter(&"age", _age)


func _on_player_entered(player: Player) -> void:
	super(player)
	player.die()


func _on_body_entered(body: Node3D) -> void:
	super(body)
	if body.is_in_group(&"cubes"):
		body.dissolve.call_deferred()
