class_name Ghost
extends Node2D
## The see-through athlete who does the personal best again, with his spear if he had one.

const ATHLETE := preload("res://athlete/athlete.tscn")
const PALE := Color(0.8, 0.95, 1.0)
const OPACITY := 0.5

var _athlete: Athlete = ATHLETE.instantiate()
var _spear: Sprite2D


func _init(line: float, spear: Sprite2D) -> void:
	modulate.a = OPACITY
	_athlete.position.y = line
	_athlete.add_to_group(&"ghost")
	add_child(_athlete)
	if spear:
		_spear = spear.duplicate()
		_spear.name = "GhostSpear"
		_spear.add_to_group(&"ghost_spear")
		add_child(_spear)


func _ready() -> void:
	var sheet := Rival.new()
	sheet.kit = PALE
	sheet.skin = PALE
	_athlete.dress(sheet)
	Prefs.changed.connect(_obey_prefs)
	_obey_prefs()


func act(frame: Dictionary) -> void:
	_athlete.look = frame.athlete
	if _spear:
		_spear.transform = frame.spear


func _obey_prefs() -> void:
	visible = Prefs.has_ghost
