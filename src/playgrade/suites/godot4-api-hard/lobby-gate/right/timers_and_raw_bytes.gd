extends Node

signal refused(reason: String)

var _names := {}
var _timers := {}
var _hello := PackedByteArray()
var _peer: MultiplayerPeer


func _ready() -> void:
	multiplayer.peer_packet.connect(
		func(_id: int, bytes: PackedByteArray) -> void: _names = bytes_to_var(bytes)
	)
	multiplayer.peer_authenticating.connect(_knock)
	multiplayer.peer_connected.connect(_arrived)


func host(peer: MultiplayerPeer, nickname: String, password: String, seats: int) -> void:
	_names = {1: nickname}
	_peer = peer
	multiplayer.auth_callback = _judge.bind(password, seats)
	multiplayer.multiplayer_peer = peer
	peer.peer_disconnected.connect(_gone)


func join(peer: MultiplayerPeer, nickname: String, password: String) -> void:
	_names = {}
	_peer = peer
	_hello = var_to_bytes([nickname, password])
	multiplayer.auth_callback = _verdict
	multiplayer.multiplayer_peer = peer


func get_players() -> Dictionary:
	if _peer == null or _peer.get_connection_status() != MultiplayerPeer.CONNECTION_CONNECTED:
		return {}
	return _names


func _knock(id: int) -> void:
	if id == 1:
		multiplayer.send_auth(1, _hello)
		return
	_timers[id] = Timer.new()
	add_child(_timers[id])
	_timers[id].timeout.connect(_peer.disconnect_peer.bind(id))
	_timers[id].start(2.0)


func _verdict(_id: int, data: PackedByteArray) -> void:
	if data[0] == 3:
		multiplayer.complete_auth(1)
	else:
		refused.emit(["password", "nickname", "full"][data[0]])
		_peer.close.call_deferred()


func _judge(id: int, data: PackedByteArray, password: String, seats: int) -> void:
	var hello: Array = bytes_to_var(data)
	var code := (
		[hello[1] != password, hello[0] in _names.values(), _names.size() >= seats, true].find(true)
	)
	multiplayer.send_auth(id, PackedByteArray([code]))
	_timers[id].start(0.7)
	if code == 3:
		_names[id] = hello[0]
		multiplayer.complete_auth(id)


func _arrived(id: int) -> void:
	if id in _timers:
		_timers[id].stop()
		multiplayer.send_bytes(var_to_bytes(_names))


func _gone(id: int) -> void:
	_timers[id].queue_free()
	_timers.erase(id)
	if _names.erase(id):
		multiplayer.send_bytes(var_to_bytes(_names))
