extends Node

const SETTERS := {
	"send": "set_bus_send",
	"volume_db": "set_bus_volume_db",
	"mute": "set_bus_mute",
	"solo": "set_bus_solo",
	"bypass_fx": "set_bus_bypass_effects",
}

var _slots := {}


func save(slot: String) -> void:
	var undo := []
	for bus in AudioServer.bus_count:
		for at in AudioServer.get_bus_effect_count(bus):
			var effect := AudioServer.get_bus_effect(bus, at)
			undo.append(
				AudioServer.set_bus_effect_enabled.bind(
					bus, at, AudioServer.is_bus_effect_enabled(bus, at)
				)
			)
			for property in effect.get_property_list():
				if property.type in [TYPE_BOOL, TYPE_INT, TYPE_FLOAT, TYPE_STRING_NAME]:
					undo.append(effect.set.bind(property.name, effect.get(property.name)))
	_slots[slot] = [AudioServer.generate_bus_layout(), AudioServer.bus_count, undo]


func restore(slot: String) -> void:
	var layout: AudioBusLayout = _slots[slot][0]
	for bus: int in _slots[slot][1]:
		var title: String = layout.get("bus/%d/name" % bus)
		var found := AudioServer.get_bus_index(title)
		if found > 0 and _chain(AudioServer.generate_bus_layout(), found) != _chain(layout, bus):
			AudioServer.remove_bus(found)
			found = -1
		if found < 0:
			AudioServer.add_bus(bus)
			AudioServer.set_bus_name(bus, title)
		elif found != bus:
			AudioServer.move_bus(found, bus)
		if _chain(AudioServer.generate_bus_layout(), bus) != _chain(layout, bus):
			for _at in AudioServer.get_bus_effect_count(bus):
				AudioServer.remove_bus_effect(bus, 0)
			for effect: AudioEffect in _chain(layout, bus):
				AudioServer.add_bus_effect(bus, effect)
		for key: String in SETTERS:
			AudioServer.call(SETTERS[key], bus, layout.get("bus/%d/%s" % [bus, key]))
	AudioServer.bus_count = _slots[slot][1]
	for step: Callable in _slots[slot][2]:
		step.call()


func _chain(layout: AudioBusLayout, bus: int) -> Array:
	var effects := []
	while layout.get("bus/%d/effect/%d/effect" % [bus, effects.size()]):
		effects.append(layout.get("bus/%d/effect/%d/effect" % [bus, effects.size()]))
	return effects
