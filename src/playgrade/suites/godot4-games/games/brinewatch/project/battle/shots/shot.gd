class_name Shot
extends Node2D
## Something in flight. It outlasts the tower that fired it.

var battle: Battle
var damage := 0
var goal := Vector2.ZERO


## Returns true once it has landed.
func tick(_delta: float) -> bool:
	return true
