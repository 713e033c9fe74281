extends Node
## Remembers the audio mixer, and puts it back without restarting intact effect chains.

const NOT_SETTINGS := ["script", "resource_path", "resource_scene_unique_id"]

# Slot -> { buses: Array of Dictionary, settings: { Resource: { property: value } } }.
var _slots := {}


func save(slot: String) -> void:
	var buses := []
	var settings := {}
	for index in AudioServer.bus_count:
		var effects := _get_effects(index)
		var enabled := []
		for place in effects.size():
			enabled.append(AudioServer.is_bus_effect_enabled(index, place))
			_save_settings(effects[place], settings)
		buses.append({
			"name": AudioServer.get_bus_name(index),
			"send": AudioServer.get_bus_send(index),
			"volume_db": AudioServer.get_bus_volume_db(index),
			"mute": AudioServer.is_bus_mute(index),
			"solo": AudioServer.is_bus_solo(index),
			"bypass": AudioServer.is_bus_bypassing_effects(index),
			"effects": effects,
			"enabled": enabled,
		})
	_slots[slot] = {"buses": buses, "settings": settings}


## Does nothing for a slot that was never saved.
func restore(slot: String) -> void:
	if not _slots.has(slot):
		return
	var buses: Array = _slots[slot]["buses"]
	var settings: Dictionary = _slots[slot]["settings"]

	AudioServer.lock()
	# Settings come first, as some are read only when an effect is started.
	for resource: Resource in settings:
		_restore_settings(resource, settings[resource])
	_restore_order(buses)
	for index in buses.size():
		_restore_bus(index, buses[index])
	AudioServer.unlock()


# Buses that still have a saved name are moved, never remade, so their effects run on.
func _restore_order(buses: Array) -> void:
	var names := {}
	for bus: Dictionary in buses:
		names[bus["name"]] = true
	for index in range(AudioServer.bus_count - 1, 0, -1):
		if not names.has(AudioServer.get_bus_name(index)):
			AudioServer.remove_bus(index)

	for index in range(1, buses.size()):
		var bus_name: String = buses[index]["name"]
		var current := AudioServer.get_bus_index(bus_name)
		if current < 0:
			AudioServer.add_bus()
			current = AudioServer.bus_count - 1
			AudioServer.set_bus_name(current, bus_name)
		if current != index:
			AudioServer.move_bus(current, index)


func _restore_bus(index: int, bus: Dictionary) -> void:
	AudioServer.set_bus_send(index, bus["send"])
	AudioServer.set_bus_volume_db(index, bus["volume_db"])
	AudioServer.set_bus_mute(index, bus["mute"])
	AudioServer.set_bus_solo(index, bus["solo"])
	AudioServer.set_bus_bypass_effects(index, bus["bypass"])

	# Any edit to a bus's list of effects restarts all of them.
	var effects: Array = bus["effects"]
	if _get_effects(index) != effects:
		for place in range(AudioServer.get_bus_effect_count(index) - 1, -1, -1):
			AudioServer.remove_bus_effect(index, place)
		for effect: AudioEffect in effects:
			AudioServer.add_bus_effect(index, effect)
	for place in effects.size():
		AudioServer.set_bus_effect_enabled(index, place, bus["enabled"][place])


func _get_effects(index: int) -> Array:
	var effects := []
	for place in AudioServer.get_bus_effect_count(index):
		effects.append(AudioServer.get_bus_effect(index, place))
	return effects


func _save_settings(resource: Resource, settings: Dictionary) -> void:
	if settings.has(resource):
		return
	var values := {}
	settings[resource] = values
	for property in resource.get_property_list():
		if not _is_setting(property):
			continue
		var value: Variant = resource.get(property["name"])
		values[property["name"]] = _copy(value)
		if value is Resource and not (value is Script) and value.is_built_in():
			_save_settings(value, settings)


func _restore_settings(resource: Resource, values: Dictionary) -> void:
	# Twice, in case one setting limits another.
	for attempt in 2:
		for key: String in values:
			var current: Variant = resource.get(key)
			if typeof(current) != typeof(values[key]) or current != values[key]:
				resource.set(key, _copy(values[key]))


# Built-in properties count even while they are not stored, like a chorus's spare voices.
func _is_setting(property: Dictionary) -> bool:
	var key: String = property["name"]
	var usage: int = property["usage"]
	if usage & (PROPERTY_USAGE_CATEGORY | PROPERTY_USAGE_GROUP | PROPERTY_USAGE_SUBGROUP):
		return false
	if usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
		return (usage & PROPERTY_USAGE_STORAGE) != 0
	return not NOT_SETTINGS.has(key) and not key.begins_with("metadata/")


func _copy(value: Variant) -> Variant:
	if typeof(value) == TYPE_ARRAY or typeof(value) == TYPE_DICTIONARY:
		return value.duplicate(true)
	if typeof(value) >= TYPE_PACKED_BYTE_ARRAY:
		return value.duplicate()
	return value
