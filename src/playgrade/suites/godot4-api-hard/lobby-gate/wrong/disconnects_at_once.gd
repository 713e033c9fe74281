extends Node

signal refused(reason: String)

var _players := {}
var _seated := {}
var _deadlines := {}
var _judged := {}
var _nickname := ""
var _password := ""
var _seats := 0


func _ready() -> void:
	multiplayer.auth_callback = _on_data
	multiplayer.auth_timeout = 0.0
	multiplayer.peer_authenticating.connect(_on_knock)
	multiplayer.peer_authentication_failed.connect(_on_left)
	multiplayer.peer_disconnected.connect(_on_left)
	multiplayer.peer_connected.connect(_on_admitted)
	multiplayer.server_disconnected.connect(func() -> void: _players = {})


func host(peer: MultiplayerPeer, nickname: String, password: String, seats: int) -> void:
	join(peer, nickname, password)
	_seats = seats
	_seated = {1: nickname}
	_players = {1: nickname}


func join(peer: MultiplayerPeer, nickname: String, password: String) -> void:
	_nickname = nickname
	_password = password
	_seats = 0
	multiplayer.multiplayer_peer = peer


func get_players() -> Dictionary:
	return _players.duplicate()


func _process(delta: float) -> void:
	for id: int in _deadlines.keys():
		_deadlines[id] -= delta
		if _deadlines[id] <= 0.0:
			_on_left(id)
			multiplayer.multiplayer_peer.disconnect_peer(id)


func _on_knock(id: int) -> void:
	if _seats:
		_deadlines[id] = 2.0
	else:
		multiplayer.send_auth(id, var_to_bytes([_nickname, _password]))


func _on_data(id: int, data: PackedByteArray) -> void:
	var message: Variant = bytes_to_var(data)
	if not _seats:
		if message:
			refused.emit(message)
		else:
			multiplayer.complete_auth(id)
	elif id not in _judged:
		_judged[id] = true
		var reason := _judge(message[0], message[1])
		multiplayer.send_auth(id, var_to_bytes(reason))
		if reason:
			# Disconnecting now would lose the reason.
			_deadlines[id] = 0.0
		else:
			_seated[id] = message[0]
			multiplayer.complete_auth(id)


func _judge(nickname: String, password: String) -> String:
	if password != _password:
		return "password"
	if nickname in _seated.values():
		return "nickname"
	return "full" if _seated.size() >= _seats else ""


func _on_admitted(id: int) -> void:
	if _seats:
		_deadlines.erase(id)
		_players[id] = _seated[id]
		_set_players.rpc(_players)


func _on_left(id: int) -> void:
	for table: Dictionary in [_deadlines, _seated, _judged]:
		table.erase(id)
	if _seats and _players.erase(id):
		_set_players.rpc(_players)


@rpc("authority", "reliable")
func _set_players(players: Dictionary) -> void:
	_players = players
