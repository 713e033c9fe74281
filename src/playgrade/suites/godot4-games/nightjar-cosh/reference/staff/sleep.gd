class_name Sleep
extends Sprite2D
## One knockout: the man as he lies, how long he has to go, and what the house knows of it.

const SECONDS := 30.0
const KEPT := ["left", "is_found", "is_rung_for", "is_stowed"]

var left := 0.0
var is_found := false
var is_rung_for := false
var is_stowed := false


func _ready() -> void:
	texture = preload("res://look/fallen.png")
	material = preload("res://look/unlit.tres")
	hframes = 2
	hide()


func begin() -> void:
	left = SECONDS
	is_found = false
	is_rung_for = false


func note_found(tally: Tally) -> void:
	if not is_found:
		is_found = true
		tally.bodies_found += 1
