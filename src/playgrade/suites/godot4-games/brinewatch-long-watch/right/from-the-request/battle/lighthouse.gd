class_name Lighthouse
extends Node2D
## What the creeps are after.


func shudder() -> void:
	$Alarm.stop()
	$Alarm.play(&"shudder")


func settle() -> void:
	$Alarm.stop()
	$House.modulate = Color.WHITE
