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
	var old := AudioServer.generate_bus_layout()
	var order := ["Master"]
	while order.size() <= flow.size():
		for bus: String in flow:
			if bus not in order and flow[bus] in order:
				order.append(bus)
	var layout := AudioBusLayout.new()
	for property in old.get_property_list():
		var path: PackedStringArray = property.name.split("/")
		if path[0] == "bus":
			var bus := AudioServer.get_bus_name(int(path[1]))
			path[1] = str(order.find(bus))
			layout.set(
				"/".join(path), flow.get(bus, "") if path[2] == "send" else old.get(property.name)
			)
	AudioServer.set_bus_layout(layout)


func _hand_over(flow: Dictionary, bus: String, heir: String, side_chain: String) -> void:
	for other: String in flow:
		if flow[other] == bus:
			flow[other] = heir
	for kind: String in ["", "2D", "3D"]:
		for player in get_tree().root.find_children("*", "AudioStreamPlayer" + kind, true, false):
			if player.bus == bus:
				player.bus = heir
	for index in AudioServer.bus_count:
		for slot in AudioServer.get_bus_effect_count(index):
			var compressor := AudioServer.get_bus_effect(index, slot) as AudioEffectCompressor
			if compressor and compressor.sidechain == bus:
				compressor.sidechain = side_chain
