class_name Ghost
extends Node2D
## A personal best, done again. It is only a picture.

## In metres a second.
var speed := 0.0
var _spear: Sprite2D

@onready var _ground := position.y
@onready var _figure: AnimatedSprite2D = $Figure
@onready var _shadow: Sprite2D = $Shadow


func _ready() -> void:
	Prefs.changed.connect(_obey_prefs)
	_obey_prefs()


## Gives it a see-through copy of that spear.
func carry(spear: Sprite2D) -> void:
	_spear = spear.duplicate()
	_spear.name = "GhostSpear"
	_spear.modulate = modulate
	_spear.add_to_group(&"ghost_spear")
	add_sibling(_spear)
	_obey_prefs()


func pose(pose_name: StringName) -> void:
	_figure.animation = pose_name


func show_shot(shot: Dictionary) -> void:
	var look: Dictionary = shot.player
	_shadow.position.y = look.lift * Units.PIXELS_PER_METRE
	position.x = look.metres * Units.PIXELS_PER_METRE
	position.y = _ground - look.lift * Units.PIXELS_PER_METRE
	speed = look.speed
	_figure.animation = look.pose
	_figure.frame = look.frame
	if _spear:
		_spear.position = shot.spear.position
		_spear.rotation = shot.spear.rotation


func _obey_prefs() -> void:
	visible = Prefs.show_ghost
	if _spear:
		_spear.visible = visible
