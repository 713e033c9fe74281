extends Node3D
## The blue flag outside a listed building, which streams with the site's wind.

const FLUTTER := 0.18

var _time := 0.0

@onready var _cloth: Node3D = $Cloth
@onready var _site: Site = owner


func _process(delta: float) -> void:
	_time += delta
	var air := _site.wind.blowing()
	var bearing := PI / 2.0 if air.is_zero_approx() else atan2(air.x, air.z)
	_cloth.rotation.y = bearing + FLUTTER * sin(_time * 3.0)
