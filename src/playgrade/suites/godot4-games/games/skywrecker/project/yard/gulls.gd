extends Node3D
## Birds that wheel over the water.

const GULL := preload("res://look/meshes/gull.res")

@export var count := 4
@export var radius := 9.0

var _time := 0.0


func _ready() -> void:
	for index in count:
		var gull := MeshInstance3D.new()
		gull.mesh = GULL
		var angle := index * 1.3
		gull.position = Vector3(cos(angle) * radius, index * 0.7, -sin(angle) * radius)
		gull.rotation.y = angle
		add_child(gull)


func _process(delta: float) -> void:
	_time += delta
	rotation.y = _time * 0.5
	for gull: Node3D in get_children():
		gull.scale.y = sin(_time * 6.0 + gull.position.y * 3.0) + 0.01
