class_name Stadium
extends Node2D
## Sky, stands and hoardings. They keep up with the camera, and slide at their own rates.

const CALM := 0.15
const SETTLING := 0.4

## Pixels a second that it slides by itself, behind the pages.
var drift := 0.0
var _drifted := 0.0
var _excitement := CALM
var _clock := 0.0

@onready var _skyline: Sprite2D = $Skyline
@onready var _stands: Sprite2D = $Stands
@onready var _hoardings: Sprite2D = $Hoardings
@onready var _apron: Sprite2D = $Apron


func _process(delta: float) -> void:
	_clock += delta
	_drifted += drift * delta
	_excitement = move_toward(_excitement, CALM, SETTLING * delta)
	var crowd := _stands.material as ShaderMaterial
	crowd.set_shader_parameter(&"clock", _clock)
	crowd.set_shader_parameter(&"excitement", _excitement)
	if drift > 0.0:
		_slide(_drifted)


func follow(left_edge: float) -> void:
	position.x = left_edge
	_slide(left_edge)


func cheer() -> void:
	_excitement = 1.0
	Tannoy.play("cheer")


func groan() -> void:
	_excitement = 0.0
	Tannoy.play("groan")


func _slide(by: float) -> void:
	_skyline.region_rect.position.x = by * 0.1
	_stands.region_rect.position.x = by * 0.5
	_hoardings.region_rect.position.x = by * 0.85
	_apron.region_rect.position.x = by
