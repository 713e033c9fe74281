class_name Pool
extends Trigger
## Quenchwater. It puts out a flame, and dissolves a cube.

@export var surface_path: NodePath

var _age := 0.0

@onready var _surface: MeshInstance3D = get_node(surface_path)


func _process(delta: float) -> void:
	_age += delta
	(_surface.material_override as ShaderMaterial).set_shader_parameter(&"clock", _age)


func _on_player_entered(player: Player) -> void:
	super(player)
	player.die()


func _on_body_entered(body: Node3D) -> void:
	super(body)
	if body.is_in_group(&"cubes"):
		body.dissolve.call_deferred()
