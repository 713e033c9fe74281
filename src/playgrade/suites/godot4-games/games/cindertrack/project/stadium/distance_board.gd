extends Node2D
## Stands beside the field and says how far it is from the line.

@export var metres := 0.0

@onready var _label: Label = $Label


func _ready() -> void:
	Prefs.changed.connect(_repaint)
	_repaint()


func _repaint() -> void:
	_label.text = Units.rough_length(metres)
