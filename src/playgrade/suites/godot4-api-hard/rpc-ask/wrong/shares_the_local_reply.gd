extends Node

var _handlers := {}
var _replies := {}
var _count := 0


func handle(topic: String, handler: Callable) -> void:
	_handlers[topic] = handler


func ask(peer_id: int, topic: String, payload: Variant, timeout: float) -> Dictionary:
	if not _reachable(peer_id):
		return {"error": "unreachable"}
	_count += 1
	var ticket := "%d/%d/%d" % [peer_id, get_instance_id(), _count]
	var timer := get_tree().create_timer(timeout)
	_replies[ticket] = {}
	_question.rpc_id(peer_id, ticket, topic, var_to_bytes(payload))
	while _replies[ticket].is_empty():
		if not _reachable(peer_id):
			_replies[ticket] = {"error": "unreachable"}
		elif timer.time_left <= 0.0:
			_replies[ticket] = {"error": "timeout"}
		else:
			await get_tree().process_frame
	var result: Dictionary = _replies[ticket]
	_replies.erase(ticket)
	return result


func _reachable(id: int) -> bool:
	var peer := multiplayer.multiplayer_peer
	if peer == null or peer.get_connection_status() != MultiplayerPeer.CONNECTION_CONNECTED:
		return false
	return id == multiplayer.get_unique_id() or id in multiplayer.get_peers()


@rpc("any_peer", "call_local", "reliable")
func _question(ticket: String, topic: String, payload: PackedByteArray) -> void:
	var asker := multiplayer.get_remote_sender_id()
	var result := {"error": "no_handler"}
	if topic in _handlers:
		result = {"value": await _handlers[topic].call(asker, bytes_to_var(payload))}
	if _reachable(asker):
		_reply.rpc_id(asker, ticket, result)


@rpc("any_peer", "call_local", "reliable")
func _reply(ticket: String, result: Dictionary) -> void:
	if ticket in _replies and ticket.begins_with("%d/" % multiplayer.get_remote_sender_id()):
		_replies[ticket] = result
