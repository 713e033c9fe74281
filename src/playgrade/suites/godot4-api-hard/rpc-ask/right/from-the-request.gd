extends Node
## Lets any peer ask any other a question, and wait for the reply.


class Question:
	signal closed(result: Dictionary)

	var peer_id := 0
	var is_local := false
	var session := []
	var time_left := 0.0


var _handlers := {}
var _open := {} # Token -> Question.
var _local_queue := [] # [token, own id, topic, payload] for each question to this peer.
# Makes this node's tokens differ from those of any node that was here before it.
var _token_prefix := "%d:%d:" % [get_instance_id(), RandomNumberGenerator.new().randi()]
var _asked := 0


func _enter_tree() -> void:
	# This signal is emitted in a pause too.
	get_tree().process_frame.connect(_on_frame)


func _exit_tree() -> void:
	get_tree().process_frame.disconnect(_on_frame)
	_local_queue.clear()
	for token: String in _open.keys():
		_close(token, {"error": "unreachable"})


## Answers [param topic] with handler(asker_id, payload), which may be a coroutine.
func handle(topic: String, handler: Callable) -> void:
	_handlers[topic] = handler


## Returns {"value": reply}, or {"error": "no_handler", "timeout" or "unreachable"}.
func ask(peer_id: int, topic: String, payload: Variant, timeout: float) -> Dictionary:
	var is_local := peer_id > 0 and peer_id == _own_id()
	if not is_local and not _is_peer_connected(peer_id):
		return {"error": "unreachable"}

	_asked += 1
	var token := _token_prefix + str(_asked)
	var question := Question.new()
	question.peer_id = peer_id
	question.is_local = is_local
	question.session = _session()
	question.time_left = timeout
	_open[token] = question

	if is_local:
		_local_queue.append([token, peer_id, topic, _as_if_sent(payload)])
	elif rpc_id(peer_id, &"_receive_question", token, topic, payload) != OK:
		_close(token, {"error": "unreachable"})
	var result: Dictionary = await question.closed
	return result


@rpc("any_peer", "call_remote", "reliable")
func _receive_question(token: String, topic: String, payload: Variant) -> void:
	_answer(token, multiplayer.get_remote_sender_id(), topic, payload, false)


@rpc("any_peer", "call_remote", "reliable")
func _receive_reply(token: String, handled: bool, reply: Variant) -> void:
	var question: Question = _open.get(token)
	if question != null and question.peer_id == multiplayer.get_remote_sender_id():
		_close(token, _to_result(handled, reply))


func _answer(token: String, asker_id: int, topic: String, payload: Variant, is_local: bool) -> void:
	var session := _session()
	var handler: Callable = _handlers.get(topic, Callable())
	var handled := handler.is_valid()
	var reply: Variant = null
	if handled:
		reply = await handler.call(asker_id, payload)

	if is_local:
		_close(token, _to_result(handled, _as_if_sent(reply)))
	elif session == _session() and _is_peer_connected(asker_id):
		rpc_id(asker_id, &"_receive_reply", token, handled, reply)


func _on_frame() -> void:
	var delta := get_process_delta_time()
	var queue := _local_queue
	_local_queue = []
	for entry: Array in queue:
		_answer(entry[0], entry[1], entry[2], entry[3], true)

	if _open.is_empty():
		return
	var session := _session()
	for token: String in _open.keys():
		var question: Question = _open[token]
		question.time_left -= delta
		# This is polled because no signal tells of the game closing its own peer.
		if not question.is_local \
				and (question.session != session or not _is_peer_connected(question.peer_id)):
			_close(token, {"error": "unreachable"})
		elif question.time_left <= 0.0:
			_close(token, {"error": "timeout"})


func _close(token: String, result: Dictionary) -> void:
	var question: Question = _open.get(token)
	if question == null:
		return
	_open.erase(token)
	# Deferred, so that the asker does not resume in the middle of network polling.
	question.call_deferred(&"emit_signal", &"closed", result)


func _to_result(handled: bool, reply: Variant) -> Dictionary:
	if handled:
		return {"value": reply}
	return {"error": "no_handler"}


func _as_if_sent(value: Variant) -> Variant:
	return bytes_to_var(var_to_bytes(value))


# The multiplayer peer, unless there is none or it is closed.
func _active_peer() -> MultiplayerPeer:
	if not is_inside_tree() or multiplayer == null:
		return null
	var peer := multiplayer.multiplayer_peer
	if peer == null or peer.get_connection_status() == MultiplayerPeer.CONNECTION_DISCONNECTED:
		return null
	return peer


func _own_id() -> int:
	var peer := _active_peer()
	return peer.get_unique_id() if peer != null else 0


# Identifies the present connection, without keeping it alive.
func _session() -> Array:
	var peer := _active_peer()
	if peer == null:
		return []
	return [peer.get_instance_id(), peer.get_unique_id()]


func _is_peer_connected(peer_id: int) -> bool:
	var peer := _active_peer()
	if peer == null or peer.get_connection_status() != MultiplayerPeer.CONNECTION_CONNECTED:
		return false
	if not multiplayer.get_peers().has(peer_id):
		return false
	var enet := peer as ENetMultiplayerPeer
	if enet != null and enet.get_unique_id() == MultiplayerPeer.TARGET_PEER_SERVER:
		# A client that the server has dropped may still be listed.
		var link := enet.get_peer(peer_id)
		return link != null and link.get_state() == ENetPacketPeer.STATE_CONNECTED
	return true
