extends Node3D
## Behind the menus: the helicopter idling over the first site.

var _time := 0.0

@onready var _hover: Node3D = $Hover
@onready var _height := _hover.position.y


func _process(delta: float) -> void:
	_time += delta
	_hover.position.y = _height + 0.3 * sin(_time * 1.1)
	$Hover/Rotor.rotation.y = _time * 22.0
	$Hover/Swing.rotation.z = 0.3 * sin(_time * 1.5)
