class_name Piece
extends Node2D
## Anything on the board. The heist ticks its pieces in tree order; none runs by itself.

var heist: Heist


## Called once, when the whole board is ready.
func enter() -> void:
	pass


func tick(_delta: float) -> void:
	pass


## What the use key would do here, in a word or two; empty if nothing.
func offer() -> String:
	return ""


func use() -> void:
	pass


## What a telephone call remembers of this piece.
func capture() -> Dictionary:
	return {}


func restore(_saved: Dictionary) -> void:
	pass
