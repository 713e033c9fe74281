extends Node


func route(bus: String, target: String) -> bool:
	var flow := _flow()
	if bus not in flow or AudioServer.get_bus_index(target) < 0:
		return false
	var below := target
	while below in flow:
		if below == bus:
			return false
		below = flow[below]
	flow[bus] = target
	_wire(flow)
	return true


func rename(bus: String, new_name: String) -> bool:
	var flow := _flow()
	if bus not in flow or new_name.is_empty() or AudioServer.get_bus_index(new_name) >= 0:
		return false
	# A player reports Master once its bus is gone, so it must be asked first.
	_hand_over(flow, bus, new_name, new_name)
	AudioServer.set_bus_name(AudioServer.get_bus_index(bus), new_name)
	flow[new_name] = flow[bus]
	flow.erase(bus)
	_wire(flow)
	return true


func remove(bus: String) -> bool:
	var flow := _flow()
	if bus not in flow:
		return false
	_hand_over(flow, bus, flow[bus], "")
	AudioServer.remove_bus(AudioServer.get_bus_index(bus))
	flow.erase(bus)
	_wire(flow)
	return true


## Where each bus's sound really goes: a send counts only if it names an earlier bus.
func _flow() -> Dictionary:
	var flow := {}
	for index in range(1, AudioServer.bus_count):
		var send := String(AudioServer.get_bus_send(index))
		flow[AudioServer.get_bus_name(index)] = send if send in flow else "Master"
	return flow


func _wire(flow: Dictionary) -> void:
	var order := ["Master"]
	for index in flow.size() + 1:
		order.append_array(
			flow.keys().filter(func(bus: String) -> bool: return flow[bus] == order[index])
		)
		if index > 0:
			AudioServer.move_bus(AudioServer.get_bus_index(order[index]), index)
			AudioServer.set_bus_send(index, flow[order[index]])


func _hand_over(flow: Dictionary, bus: String, heir: String, side_chain: String) -> void:
	for other: String in flow:
		if flow[other] == bus:
			flow[other] = heir
	for kind: String in [""]:
		for player in get_tree().root.find_children("*", "AudioStreamPlayer" + kind, true, false):
			if player.bus == bus:
				player.bus = heir
	for index in AudioServer.bus_count:
		for slot in AudioServer.get_bus_effect_count(index):
			var compressor := AudioServer.get_bus_effect(index, slot) as AudioEffectCompressor
			if compressor and compressor.sidechain == bus:
				compressor.sidechain = side_chain
