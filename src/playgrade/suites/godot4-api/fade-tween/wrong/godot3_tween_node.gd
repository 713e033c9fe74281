# Adds a Tween node, as in Godot 3.
extends Node2D

signal faded


func fade_out(duration: float) -> void:
	var tween = Tween.new()
	add_child(tween)
	tween.interpolate_property(self, "modulate:a", 1.0, 0.0, duration)
	tween.start()
	tween.connect("tween_all_completed", self, "emit_signal", ["faded"])
