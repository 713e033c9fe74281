## One machine's end of an in-memory network. A packet takes the lag of both ends, in frames.
class Wire:
	extends MultiplayerPeerExtension
	var id := 1
	var lag := 0
	var sent := 0
	var stalled := false
	var status := CONNECTION_CONNECTED
	var links := {}
	var events := []
	var inbox := []
	var target := 0
	var mode := TRANSFER_MODE_RELIABLE
	var channel := 0

	func link(server: Wire) -> void:
		status = CONNECTION_CONNECTING
		links[1] = server
		server.links[id] = self
		events.append({"joined": 1, "due": 0})
		server.events.append({"joined": id, "due": 0})

	func _poll() -> void:
		var now := Engine.get_process_frames()
		for event: Dictionary in [] if stalled else events.duplicate():
			if event.due > now or event not in events:
				continue
			events.erase(event)
			if "joined" in event:
				status = CONNECTION_CONNECTED
				peer_connected.emit(event.joined)
			elif "left" in event:
				inbox = inbox.filter(
					func(packet: Dictionary) -> bool: return packet.from != event.left
				)
				peer_disconnected.emit(event.left)
				if id != 1:
					status = CONNECTION_DISCONNECTED
			else:
				inbox.append(event)

	func _put_packet_script(buffer: PackedByteArray) -> Error:
		for other: int in links:
			if target == other or (target <= 0 and target != -other):
				sent += 1
				var due: int = Engine.get_process_frames() + 1 + lag + links[other].lag
				links[other].events.append(
					{
						"from": id,
						"due": due,
						"data": buffer.duplicate(),
						"serial": sent,
						"mode": mode,
						"channel": channel
					}
				)
		return OK

	func _disconnect_peer(other: int, force: bool) -> void:
		if other not in links:
			return
		var far: Wire = links[other]
		links.erase(other)
		far.links.erase(id)
		far.events = far.events.filter(
			func(event: Dictionary) -> bool: return event.get("from") != id
		)
		events = events.filter(func(event: Dictionary) -> bool: return event.get("from") != other)
		far.events.append({"left": id, "due": 0})
		if not force:
			events.append({"left": other, "due": 0})

	func _close() -> void:
		for other: int in links.keys():
			_disconnect_peer(other, true)
		inbox.clear()
		events.clear()
		status = CONNECTION_DISCONNECTED

	func _get_packet_script() -> PackedByteArray:
		return inbox.pop_front().data

	func _get_available_packet_count() -> int:
		return inbox.size()

	func _get_packet_peer() -> int:
		return inbox[0].from

	func _get_packet_mode() -> TransferMode:
		return inbox[0].mode

	func _get_packet_channel() -> int:
		return inbox[0].channel

	func _get_max_packet_size() -> int:
		return 1 << 20

	func _set_target_peer(peer: int) -> void:
		target = peer

	func _set_transfer_mode(value: TransferMode) -> void:
		mode = value

	func _get_transfer_mode() -> TransferMode:
		return mode

	func _set_transfer_channel(value: int) -> void:
		channel = value

	func _get_transfer_channel() -> int:
		return channel

	func _get_unique_id() -> int:
		return id

	func _is_server() -> bool:
		return id == 1

	func _is_server_relay_supported() -> bool:
		return true

	func _get_connection_status() -> ConnectionStatus:
		return status


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for ending: String in [
		"the asked client leaves",
		"the server closes",
		"the asker closes its peer",
		"the asker removes its peer",
		"the asker is replaced",
		"a pause at time scale 2"
	]:
		cases.append(
			{
				"ending": ending,
				"ids": [1, rng.randi_range(2, 9999), rng.randi_range(10000, 1 << 30)],
				"lag": rng.randi_range(0, 1),
				"number": rng.randi_range(1, 999)
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://messenger.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node"):
		return "messenger.gd must be a script that extends Node"
	var methods := answer.get_script_method_list().map(
		func(method: Dictionary) -> String: return method.name
	)
	for method: String in ["handle", "ask"]:
		if method not in methods:
			return "the script has no method %s" % method
	for case: Dictionary in cases:
		var ids: Array = case.ids
		var wires := []
		var nodes := []
		var calls := []
		var store := {"list": [case.number]}
		var install := func(machine: Node, id: int) -> Node:
			var node: Node = answer.new()
			node.name = "Messenger"
			machine.add_child(node)
			node.call(
				"handle",
				"echo",
				func(asker: int, payload: Variant) -> Variant:
					calls.append(payload)
					await _wait(stage, payload[0])
					return [id, asker, payload[1]]
			)
			node.call(
				"handle", "nothing", func(_asker: int, _payload: Variant) -> Variant: return null
			)
			node.call(
				"handle",
				"store",
				func(_asker: int, payload: Variant) -> Variant:
					payload.list.append(0)
					return store
			)
			return node
		for id: int in ids:
			var machine := _machine(stage)
			nodes.append(install.call(machine, id))
			wires.append(_wire(id, case.lag if id > 1 else 0, wires[0] if wires else null))
			machine.multiplayer.multiplayer_peer = wires[-1]
		await _wait(stage, 6)
		var ending: String = case.ending
		Engine.time_scale = 2.0 if ending == "a pause at time scale 2" else 1.0
		var gone := {"error": "unreachable"}
		var parcel := {"list": [1]}
		# The frame, asker, peer asked, topic, payload, timeout, result, and its first and last frames.
		var rows := []
		if case == cases[0]:
			for from in 3:
				for to in 3:
					var slow := [12 - 6 * to, case.number + rows.size()]
					rows.append(
						[
							0,
							from,
							ids[to],
							"echo",
							slow,
							5.0,
							{"value": [ids[to], ids[from], slow[1]]},
							0,
							slow[0] + 12
						]
					)
				rows.append([1, from, ids[1], "nothing", null, 5.0, {"value": null}, 0, 13])
				rows.append([1, from, ids[1], "unknown", null, 5.0, {"error": "no_handler"}, 0, 13])
				rows.append(
					[
						1,
						from,
						ids[from],
						"store",
						parcel,
						5.0,
						{"value": store.duplicate(true)},
						0,
						13
					]
				)
			for id: int in [0, -ids[1], ids[2] + 1]:
				rows.append([0, 1, id, "nothing", null, 5.0, gone, 0, 4])
		elif ending == "the asker is replaced":
			rows.append([0, 1, 1, "echo", [20, "old"], 5.0, null, 0, 0])
			rows.append([12, 1, 1, "echo", [20, "new"], 5.0, {"value": [1, ids[1], "new"]}, 0, 44])
		elif ending == "a pause at time scale 2":
			rows.append([0, 1, 1, "echo", [26, "old"], 0.7, {"error": "timeout"}, 17, 25])
			rows.append([0, 1, ids[1], "echo", [30, "own"], 0.7, {"error": "timeout"}, 17, 25])
			rows.append([24, 1, 1, "echo", [10, "new"], 5.0, {"value": [1, ids[1], "new"]}, 0, 44])
		if ending not in ["the asker is replaced", "a pause at time scale 2"]:
			var cut := 30 if case == cases[0] else 10
			rows.append([cut - 10, 1, ids[2], "echo", [25, "cut"], 5.0, gone, cut, cut + 8])
			rows.append([cut + 8, 1, ids[2], "nothing", null, 5.0, gone, 0, cut + 12])
			var kept: Dictionary = {"value": [1, ids[1], "kept"]} if case == cases[0] else gone
			rows.append(
				[
					cut - 10,
					1,
					1,
					"echo",
					[20, "kept"],
					5.0,
					kept,
					cut,
					cut + (20 if case == cases[0] else 6)
				]
			)
		var results := rows.map(func(_row: Array) -> Array: return [])
		var origin := Engine.get_process_frames()
		var start := func(row: Array, result: Array) -> void:
			var reply: Variant = await nodes[row[1]].call("ask", row[2], row[3], row[4], row[5])
			result.append_array([reply, Engine.get_process_frames() - origin])
		for frame in 52:
			for index in rows.size():
				if rows[index][0] == frame:
					start.call(rows[index], results[index])
			if frame == (30 if case == cases[0] else 10):
				match ending:
					"the asked client leaves":
						wires[2].close()
					"the server closes":
						wires[0].close()
					"the asker closes its peer":
						wires[1].close()
					"the asker removes its peer":
						nodes[1].multiplayer.multiplayer_peer = null
					"the asker is replaced":
						var machine: Node = nodes[1].get_parent()
						nodes[1].free()
						nodes[1] = install.call(machine, ids[1])
					"a pause at time scale 2":
						stage.get_tree().paused = true
			await _wait(stage, 1)
		stage.get_tree().paused = false
		for index in rows.size():
			var row: Array = rows[index]
			var result: Array = results[index]
			if (
				row[6] != null
				and (
					result.is_empty()
					or JSON.stringify(result[0]) != JSON.stringify(row[6])
					or result[1] < row[7]
					or result[1] > row[8]
				)
			):
				var seen := "returned %s on frame %d" % result if result else "never returned"
				var what := 'ask(%d, "%s", %s, %s)' % row.slice(2, 6)
				what += (
					" by peer %d on frame %d (this game's event: %s)"
					% [ids[row[1]], row[0], ending]
				)
				return what + " should return %s on frames %d to %d, but " % row.slice(6) + seen
			if (
				row[3] == "store"
				and (parcel.list != [1] or is_same(result[0].value.list, store.list))
			):
				return "a peer that asks itself should share no array with the handler, but does"
		var asked := rows.filter(func(row: Array) -> bool: return row[3] == "echo").size()
		if calls.size() != asked:
			return (
				"%d questions should call their handlers as many times, but did %d times"
				% [asked, calls.size()]
			)
	return passed


## A branch of the tree that has a multiplayer API of its own, as a separate game would.
static func _machine(stage: Node2D) -> Node:
	var machine := Node.new()
	machine.name = "Machine%d" % stage.get_child_count()
	stage.add_child(machine)
	stage.get_tree().set_multiplayer(SceneMultiplayer.new(), machine.get_path())
	return machine


static func _wire(id: int, lag: int, server: Wire) -> Wire:
	var wire := Wire.new()
	wire.id = id
	wire.lag = lag
	if server:
		wire.link(server)
	return wire


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
