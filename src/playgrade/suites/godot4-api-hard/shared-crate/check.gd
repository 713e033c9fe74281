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
	var spots := []
	for _spot in 20:
		spots.append(Vector2(rng.randf_range(-900, 900), rng.randf_range(-900, 900)))
	return [
		{
			"ids":
			[
				1,
				rng.randi_range(2, 999),
				rng.randi_range(1000, 9999),
				rng.randi_range(10000, 99999),
				1 << 30
			],
			"spots": spots
		}
	]


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://crate.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node2D"):
		return "crate.gd must be a script that extends Node2D"
	var methods := answer.get_script_method_list().map(
		func(method: Dictionary) -> String: return method.name
	)
	for method: String in ["get_holder"]:
		if method not in methods:
			return "the script has no method %s" % method
	var ids: Array = cases[0].ids.duplicate()
	var spots: Array = cases[0].spots
	var machines := ids.map(func(_id: int) -> Node: return _machine(stage))
	var crates := {}
	var wires := {}
	# Each step has its moves (a verb and a peer, or a frame's wait), the holder, and the spot.
	var steps := [
		["create 0,create 1,create 2,create 3,connect 0,connect 1,connect 2", -1, -1],
		["grab 2,grab 1", 1, -1],
		["move 1 0,wait,move 1 1,drop 2,decorate 0,decorate 1,decorate 2", 1, 1],
		["move 2 2,move 0 3,grab 0", 1, 1],
		["connect 3,connect 4", 1, 1],
		["create 4", 1, 1],
		["move 1 4,wait,move 1 5,drop 1,move 1 6,wait,move 1 7", -1, 5],
		["move 0 8,move 4 9", -1, 5],
		["grab 2,drop 2", -1, 5],
		["grab 0", 0, 5],
		["move 0 10", 0, 10],
		["move 0 11,drop 0,move 0 12", -1, 11],
		["grab 2,drop 2,grab 2", 2, 11],
		["move 2 13,drop 2,grab 2", 2, 13],
		["move 2 14", 2, 14],
		["leave 2", -1, 14],
		["move 3 15,grab 3,drop 3", -1, 14],
		["grab 4", 4, 14],
		["connect 2,move 4 16", 4, 16],
		["grab 2,leave 2,leave 4,wait,wait,connect 2", -1, 16],
		["grab 2", 2, 16],
		["move 2 17", 2, 17],
	]
	for step: Array in steps:
		var told := []
		for move: String in step[0].split(","):
			var words := move.split(" ")
			var peer := int(words[-1] if words.size() < 3 else words[1])
			told.append("a frame" if move == "wait" else "%s on peer %d" % [words[0], ids[peer]])
			match words[0]:
				"create":
					crates[peer] = answer.new()
					crates[peer].name = "Crate"
					crates[peer].add_child(Node.new())
					machines[peer].add_child(crates[peer])
				"connect":
					wires[peer] = _wire(ids[peer], [0, 0, 2, 1, 1][peer], wires.get(0))
					machines[peer].multiplayer.multiplayer_peer = wires[peer]
				"move":
					crates[peer].set_position(spots[int(words[2])])
				"decorate":
					crates[peer].get_child(0).add_child(Node.new())
				"leave":
					wires[peer].close()
					wires.erase(peer)
					ids[peer] += 100000
				"wait":
					await _wait(stage, 1)
				_:
					crates[peer].call(words[0])
		await _wait(stage, 21)
		var holder: int = ids[step[1]] if step[1] >= 0 else 0
		var spot: Vector2 = spots[step[2]] if step[2] >= 0 else Vector2.ZERO
		var when := "after %s, " % ", ".join(told)
		for peer: int in wires.keys().filter(func(key: int) -> bool: return key in crates):
			var crate: Node2D = crates[peer]
			var seen: Variant = crate.call("get_holder")
			if not is_same(seen, holder) or crate.get_position().distance_to(spot) > 0.01:
				return (
					when
					+ (
						"peer %d should have holder %d and position %s, but has %s and %s"
						% [ids[peer], holder, spot, seen, crate.get_position()]
					)
				)
			for node: Node in [crate, crate.get_child(0)] + crate.get_child(0).get_children():
				if node.get_multiplayer_authority() != maxi(holder, 1):
					return (
						when
						+ (
							"on peer %d, %s should have authority %d, but has %d"
							% [
								ids[peer],
								node.name,
								maxi(holder, 1),
								node.get_multiplayer_authority()
							]
						)
					)
		var count := func(total: int, wire: Wire) -> int: return total + wire.sent
		var before: int = wires.values().reduce(count, 0)
		await _wait(stage, 3)
		var extra: int = wires.values().reduce(count, 0) - before
		if extra and 4 not in wires.keys().filter(func(key: int) -> bool: return key not in crates):
			return when + "no packets should be sent while nothing changes, but %d were" % extra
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
