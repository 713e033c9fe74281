const COUNT := 8


## Each bus has a send. A call is [method, bus, argument], with names that may no longer exist.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for _case in 3:
		var sends := ["", "b0", "b1", "b6", "Later", "b%d" % rng.randi_range(0, 2), "Master", "b5"]
		var calls := [
			["route", "b0", "b2"],
			["route", "b1", "b1"],
			["route", "Master", "b1"],
			["route", "b1", "none"],
			["rename", "b1", "b2"],
			["rename", "b1", ""],
			["rename", "Master", "Main"],
			["remove", "Master"],
			["remove", "none"],
			["route", "b0", "b6"],
			["route", "b6", "b3"],
			["route", "b7", "Master"],
			["rename", "b1", "Later"],
			["rename", "Later", "b1"],
			["remove", "b1"],
		]
		for index in 16:
			var bus := "b%d" % rng.randi_range(0, COUNT - 1)
			var other := "b%d" % rng.randi_range(0, COUNT - 1)
			calls.append(
				(
					["remove", bus]
					if index % 7 == 6
					else ["rename" if index % 4 == 3 else "route", bus, other]
				)
			)
		cases.append({"sends": sends, "calls": calls})
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://bus_router.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node"):
		return "bus_router.gd must be a script that extends Node"
	var router: Node = answer.new()
	stage.add_child(router)
	for case: Dictionary in cases:
		var users := _build(stage, case.sends)
		var buses := _buses()
		var uses := users.map(_bus_of)
		for action: Array in case.calls:
			var title := "%s%s" % [action[0], action.slice(1)]
			var allowed := _allows(buses, action)
			var got: Variant = router.callv(action[0], action.slice(1))
			if not is_same(got, allowed):
				return "%s should return %s, but returned %s" % [title, allowed, got]
			if allowed:
				_apply(buses, uses, users, action)
			await _wait(stage, 1)
			var seen := _buses()
			for bus: String in buses.keys() + seen.keys():
				if buses.get(bus) != seen.get(bus):
					return (
						"after %s, bus %s should be %s, but is %s"
						% [title, bus, buses.get(bus), seen.get(bus)]
					)
			for index in users.size():
				if _bus_of(users[index]) != uses[index]:
					return (
						'after %s, an %s should use bus "%s", but uses "%s"'
						% [title, users[index].get_class(), uses[index], _bus_of(users[index])]
					)
	return passed


static func _allows(buses: Dictionary, action: Array) -> bool:
	if action[1] not in buses or action[1] == "Master":
		return false
	if action[0] == "rename":
		return action[2] != "" and action[2] not in buses
	if action[0] == "route":
		var bus: String = action[2]
		while bus in buses and bus not in ["Master", action[1]]:
			bus = buses[bus].feeds
		return bus == "Master"
	return true


static func _apply(buses: Dictionary, uses: Array, users: Array, action: Array) -> void:
	var bus: String = action[1]
	if action[0] == "route":
		buses[bus].feeds = action[2]
		return
	var renamed: bool = action[0] == "rename"
	var heir: String = action[2] if renamed else buses[bus].feeds
	if renamed:
		buses[heir] = buses[bus]
	else:
		for effect: int in buses[bus].effects:
			var at := users.find(instance_from_id(effect))
			users.remove_at(at)
			uses.remove_at(at)
	buses.erase(bus)
	for other: Dictionary in buses.values():
		if other.feeds == bus:
			other.feeds = heir
	for index in uses.size():
		if uses[index] == bus:
			uses[index] = heir if renamed or users[index] is Node else ""


## The engine honours a send only to a bus that comes earlier, and otherwise mixes into Master.
static func _buses() -> Dictionary:
	var buses := {}
	for index in AudioServer.bus_count:
		var send := AudioServer.get_bus_send(index)
		var effects := []
		for slot in AudioServer.get_bus_effect_count(index):
			effects.append(AudioServer.get_bus_effect(index, slot).get_instance_id())
		buses[AudioServer.get_bus_name(index)] = {
			"feeds": String(send) if send in buses else "Master",
			"volume": AudioServer.get_bus_volume_db(index),
			"mute": AudioServer.is_bus_mute(index),
			"effects": effects,
		}
	return buses


static func _bus_of(user: Object) -> String:
	return user.get_bus() if user is Node else user.get_sidechain()


static func _build(stage: Node, sends: Array) -> Array:
	AudioServer.set_bus_layout(AudioBusLayout.new())
	var users := []
	for index in COUNT:
		AudioServer.add_bus()
		AudioServer.set_bus_name(index + 1, "b%d" % index)
		AudioServer.set_bus_send(index + 1, sends[index])
		AudioServer.set_bus_volume_db(index + 1, -index)
		AudioServer.set_bus_mute(index + 1, index % 3 == 0)
		for kind: String in ["", "2D", "3D"]:
			users.append(ClassDB.instantiate("AudioStreamPlayer" + kind))
			users[-1].set_bus("b%d" % index)
			(users[-2] if kind else stage).add_child(users[-1])
	for index in COUNT + 1:
		users.append(AudioEffectCompressor.new())
		users[-1].sidechain = "b%d" % ((index + 1) % COUNT)
		AudioServer.add_bus_effect(index, users[-1])
	return users


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
