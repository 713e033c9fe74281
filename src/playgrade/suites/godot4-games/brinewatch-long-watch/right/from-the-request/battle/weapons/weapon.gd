class_name Weapon
extends RefCounted
## What a tower does when it is loaded and has a target.


func can_pick(_creep: Creep) -> bool:
	return true


func fire(_tower: Tower, _target: Creep) -> void:
	pass
