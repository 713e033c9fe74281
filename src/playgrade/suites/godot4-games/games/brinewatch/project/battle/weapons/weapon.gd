class_name Weapon
extends RefCounted
## What a tower does when it is loaded and has a target.


func fire(_tower: Tower, _target: Creep) -> void:
	pass
