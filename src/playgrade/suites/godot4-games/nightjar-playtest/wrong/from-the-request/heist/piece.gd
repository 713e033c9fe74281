class_name Piece
extends Node2D
## Anything on the board. The heist ticks its pieces in tree order; none runs by itself.

var heist: Heist


## Copies of those variables, for a telephone call.
static func read_fields(object: Object, fields: Array[String]) -> Dictionary:
	var saved := {}
	for field in fields:
		saved[field] = object.get(field)
	return bytes_to_var(var_to_bytes(saved))


## Calls from older builds hold less. What they lack is left as it is when the job begins.
static func write_fields(object: Object, fields: Array[String], saved: Dictionary) -> void:
	var copy: Dictionary = bytes_to_var(var_to_bytes(saved))
	for field in fields:
		if copy.has(field):
			object.set(field, copy[field])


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
