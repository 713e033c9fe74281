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
	var ids := [1]
	for _id in 20:
		ids.append(ids[-1] + rng.randi_range(1, 99999))
	return [
		{
			"ids": ids,
			"password": "word%d" % rng.randi(),
			"name": "Zoë%d" % rng.randi_range(1, 99),
			"lag": rng.randi_range(4, 5)
		}
	]


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://lobby.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node"):
		return "lobby.gd must be a script that extends Node"
	var methods := answer.get_script_method_list().map(
		func(method: Dictionary) -> String: return method.name
	)
	for method: String in ["host", "join", "get_players"]:
		if method not in methods:
			return "the script has no method %s" % method
	var case: Dictionary = cases[0]
	var ids: Array = case.ids.duplicate()
	var lobbies := []
	var appeared := {}
	var reasons := {}
	for index in 7:
		var lobby: Node = answer.new()
		lobby.name = "Lobby"
		_machine(stage).add_child(lobby)
		lobby.multiplayer.peer_connected.connect(func(id: int) -> void: appeared[id] = true)
		lobby.connect(
			"refused", func(reason: String) -> void: reasons.get_or_add(index, []).append(reason)
		)
		lobbies.append(lobby)
	var server := _wire(ids.pop_front(), 0, null)
	lobbies[0].call("host", server, "Host", case.password, 3)
	var wires := {0: server}
	var players := {1: "Host"}
	var silent := _wire(ids.pop_front(), 0, server)
	var began := Engine.get_process_frames()
	var barred := [silent.id]
	# A client, its nickname, and what becomes of it. Those listed first have the shortest lag.
	var steps := [
		[[1, case.name, "in"], [2, case.name, "nickname"], [3, "Host", "password"]],
		[[4, "Ghost", "quits early"], [5, "Hung", "hangs"]],
		[[2, "Ghost", "in"], [3, "Cy", "full"], [6, "Host", "nickname"]],
		[[1, "", "leaves"]],
		[[3, case.name, "in"], [6, "Di", "full"]],
		[[0, "", "leaves"]],
		[[0, "Ghost", "hosts"], [2, "Host", "in"], [3, case.name, "full"]],
	]
	for step: Array in steps:
		reasons.clear()
		var expected := {}
		var out := []
		for row: Array in step:
			var client: int = row[0]
			if row[2] == "leaves":
				wires[client].close()
				players.erase(wires[client].id)
				if client == 0:
					players.clear()
				continue
			if row[2] == "hosts":
				server = _wire(1, 0, null)
				wires[0] = server
				players[1] = row[1]
				lobbies[0].call("host", server, row[1], case.password, 2)
				continue
			var wire := _wire(ids.pop_front(), [2, 3, case.lag][step.find(row)], server)
			wires[client] = wire
			lobbies[client].call(
				"join", wire, row[1], "guess" if row[2] in ["password", "hangs"] else case.password
			)
			if row[2] == "in":
				players[wire.id] = row[1]
			elif row[2] != "quits early":
				barred.append(wire.id)
				out.append(wire.id)
				if row[2] != "hangs":
					expected[client] = [row[2]]
		var when := "after %s (client, nickname, fate), " % [step]
		for frame in 75:
			for lobby: Node in lobbies:
				# The engine's own limit runs on the wall clock, which must not decide a verdict.
				lobby.multiplayer.set("auth_timeout", 0.0)
			await _wait(stage, 1)
			for row: Array in step:
				if row[2] == "hangs" and wires[row[0]].sent:
					wires[row[0]].stalled = true
					lobbies[row[0]].process_mode = Node.PROCESS_MODE_DISABLED
				elif row[2] == "quits early" and frame == 4:
					wires[row[0]].close()
			var age := (Engine.get_process_frames() - began) / 60.0
			if absf(age - 2.0) > 0.22 and (silent.id in server.links) != (age < 2.0):
				return (
					"a silent client should be disconnected after 2 s, but at %.2f s it %s"
					% [age, "already is" if age < 2.0 else "is not"]
				)
			if frame != 44 and frame != 74:
				continue
			for index: int in wires:
				var wanted := players if wires[index].id in players else {}
				var seen: Variant = lobbies[index].call("get_players")
				if seen is not Dictionary or {}.merged(seen) != wanted:
					return (
						when
						+ (
							"client %d should list the players %s, but lists %s"
							% [index, wanted, seen]
						)
					)
				if wanted and lobbies[index].multiplayer.get_peers().size() != players.size() - 1:
					return (
						when
						+ (
							"client %d should have the other players as peers, but has %s"
							% [index, lobbies[index].multiplayer.get_peers()]
						)
					)
		if reasons != expected:
			return when + "the refusals should be %s, but were %s" % [expected, reasons]
		for id: int in barred:
			if id in appeared:
				return when + "peer %d should never appear as connected, but did" % id
			if id in out and id in server.links:
				return when + "the refused peer %d should be disconnected, but is not" % id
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
