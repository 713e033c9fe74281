extends Node

var _slots := {}


func save(slot: String) -> void:
	var buses := []
	for index in AudioServer.bus_count:
		var bus := {"name": AudioServer.get_bus_name(index), "effects": _effects(index)}
		bus.send = AudioServer.get_bus_send(index)
		bus.volume = AudioServer.get_bus_volume_db(index)
		bus.mute = AudioServer.is_bus_mute(index)
		bus.solo = AudioServer.is_bus_solo(index)
		bus.bypass = AudioServer.is_bus_bypassing_effects(index)
		bus.settings = bus.effects.map(_settings)
		bus.enabled = []
		for at: int in bus.effects.size():
			bus.enabled.append(AudioServer.is_bus_effect_enabled(index, at))
		buses.append(bus)
	_slots[slot] = buses


func restore(slot: String) -> void:
	var buses: Array = _slots[slot]
	_arrange(buses)
	for index in buses.size():
		var bus: Dictionary = buses[index]
		AudioServer.set_bus_send(index, bus.send)
		AudioServer.set_bus_volume_db(index, bus.volume)
		AudioServer.set_bus_mute(index, bus.mute)
		AudioServer.set_bus_solo(index, bus.solo)
		AudioServer.set_bus_bypass_effects(index, bus.bypass)
		# Any edit to a bus's list of effects restarts them all.
		if _effects(index) != bus.effects:
			while AudioServer.get_bus_effect_count(index) > 0:
				AudioServer.remove_bus_effect(index, 0)
			for effect: AudioEffect in bus.effects:
				AudioServer.add_bus_effect(index, effect)
		for at: int in bus.effects.size():
			AudioServer.set_bus_effect_enabled(index, at, bus.enabled[at])
			for setting: String in bus.settings[at]:
				bus.effects[at].set(setting, bus.settings[at][setting])


func _arrange(buses: Array) -> void:
	AudioServer.bus_count = buses.size()
	for index in range(1, buses.size()):
		AudioServer.set_bus_name(index, buses[index].name)


func _effects(index: int) -> Array:
	var effects := []
	for at in AudioServer.get_bus_effect_count(index):
		effects.append(AudioServer.get_bus_effect(index, at))
	return effects


func _settings(effect: AudioEffect) -> Dictionary:
	var settings := {}
	for property in effect.get_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE and property.name != "script":
			settings[property.name] = effect.get(property.name)
	return settings
