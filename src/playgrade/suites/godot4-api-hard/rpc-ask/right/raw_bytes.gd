extends Node

static var _count := 0

var _handlers := {}
var _open := {}


class Question:
	extends RefCounted
	signal settled(result: Dictionary)
	var peer: int
	var left: float


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	multiplayer.peer_packet.connect(_receive)


func handle(topic: String, handler: Callable) -> void:
	_handlers[topic] = handler


func ask(peer_id: int, topic: String, payload: Variant, timeout: float) -> Dictionary:
	_count += 1
	var question := Question.new()
	question.peer = peer_id
	question.left = timeout
	_open[_count] = question
	_send(peer_id, [_count, topic, payload])
	return await question.settled


func _process(delta: float) -> void:
	for id: int in _open.keys():
		_open[id].left -= delta
		if _open[id].peer not in _everyone():
			_settle(id, {"error": "unreachable"})
		elif _open[id].left <= 0.0:
			_settle(id, {"error": "timeout"})


func _everyone() -> Array:
	if not multiplayer.has_multiplayer_peer():
		return []
	return Array(multiplayer.get_peers()) + [multiplayer.get_unique_id()]


func _send(to: int, message: Array) -> void:
	if to not in _everyone():
		return
	if to == multiplayer.get_unique_id():
		_receive.call_deferred(to, var_to_bytes(message))
	else:
		multiplayer.send_bytes(var_to_bytes(message), to)


func _receive(from: int, bytes: PackedByteArray) -> void:
	var message: Array = bytes_to_var(bytes)
	if message.size() == 2:
		_settle(message[0], message[1])
	elif message[1] in _handlers:
		_send(from, [message[0], {"value": await _handlers[message[1]].call(from, message[2])}])
	else:
		_send(from, [message[0], {"error": "no_handler"}])


func _settle(id: int, result: Dictionary) -> void:
	var question: Question = _open.get(id)
	if question:
		_open.erase(id)
		question.settled.emit(result)
