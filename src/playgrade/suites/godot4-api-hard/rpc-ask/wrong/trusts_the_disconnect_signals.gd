extends Node

signal answered(token: int, result: Dictionary)

var _handlers := {}
var _targets := {}
var _dice := RandomNumberGenerator.new()


func _ready() -> void:
	multiplayer.peer_disconnected.connect(_watch.unbind(1))
	multiplayer.server_disconnected.connect(_watch)


func handle(topic: String, handler: Callable) -> void:
	_handlers[topic] = handler


func ask(peer_id: int, topic: String, payload: Variant, timeout: float) -> Dictionary:
	var token := _dice.randi() ^ get_instance_id()
	var waiter := RefCounted.new()
	waiter.add_user_signal("done")
	var listen := func(which: int, result: Dictionary) -> void:
		if which == token:
			waiter.emit_signal("done", result)
	answered.connect(listen)
	_targets[token] = peer_id
	get_tree().create_timer(timeout).timeout.connect(_take.bind(token, {"error": "timeout"}))
	_watch.call_deferred()
	if _is_me(peer_id):
		_serve.call_deferred(token, topic, [payload].duplicate(true)[0], peer_id)
	elif peer_id in multiplayer.get_peers():
		_arrive.rpc_id(peer_id, token, topic, payload)
	var outcome: Dictionary = await Signal(waiter, "done")
	answered.disconnect(listen)
	return outcome


func _is_me(id: int) -> bool:
	return multiplayer.has_multiplayer_peer() and id == multiplayer.get_unique_id()


func _watch() -> void:
	for token: int in _targets.keys():
		if not _is_me(_targets[token]) and _targets[token] not in multiplayer.get_peers():
			_take(token, {"error": "unreachable"})


@rpc("any_peer", "reliable")
func _arrive(token: int, topic: String, payload: Variant) -> void:
	_serve(token, topic, payload, multiplayer.get_remote_sender_id())


func _serve(token: int, topic: String, payload: Variant, asker: int) -> void:
	var result := {"error": "no_handler"}
	if topic in _handlers:
		result = {"value": await _handlers[topic].call(asker, payload)}
	if _is_me(asker):
		_take(token, result.duplicate(true))
	elif asker in multiplayer.get_peers():
		_take.rpc_id(asker, token, result)


@rpc("any_peer", "reliable")
func _take(token: int, result: Dictionary) -> void:
	if _targets.erase(token):
		answered.emit(token, result)
