extends Node

var _slots := {}


func save(slot: String) -> void:
	_slots[slot] = AudioServer.generate_bus_layout()


func restore(slot: String) -> void:
	AudioServer.set_bus_layout(_slots[slot])
