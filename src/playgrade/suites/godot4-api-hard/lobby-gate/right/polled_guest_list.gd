extends Node

signal refused(reason: String)

var _guests := {}
var _roster := {}
var _rules := {}
var _card := ""
var _clock := 0.0


func host(peer: MultiplayerPeer, nickname: String, password: String, seats: int) -> void:
	_rules = {"nickname": nickname, "password": password, "seats": seats}
	multiplayer.auth_callback = _judge
	multiplayer.multiplayer_peer = peer


func join(peer: MultiplayerPeer, nickname: String, password: String) -> void:
	_card = JSON.stringify([nickname, password])
	multiplayer.auth_callback = func(_id: int, data: PackedByteArray) -> void:
		refused.emit(data.get_string_from_utf8())
	multiplayer.multiplayer_peer = peer


func get_players() -> Dictionary:
	var status := multiplayer.multiplayer_peer.get_connection_status()
	return _roster if status == MultiplayerPeer.CONNECTION_CONNECTED else {}


func _process(delta: float) -> void:
	_clock += delta
	var pending: PackedInt32Array = multiplayer.get_authenticating_peers()
	if _card and pending:
		multiplayer.send_auth(1, _card.to_utf8_buffer())
		multiplayer.complete_auth(1)
		_card = ""
	if _rules.is_empty():
		return
	for id in pending:
		if _guests.get_or_add(id, {"until": _clock + 2.0}).until < _clock:
			multiplayer.disconnect_peer(id)
	var roster := {1: _rules.nickname}
	for id in multiplayer.get_peers():
		roster[id] = _guests[id].nickname
	if roster != _roster:
		_roster = roster
		_show.rpc(roster)


func _judge(id: int, data: PackedByteArray) -> void:
	var card: Array = JSON.parse_string(data.get_string_from_utf8())
	var taken := [_rules.nickname]
	for other: int in multiplayer.get_peers() + multiplayer.get_authenticating_peers():
		if "nickname" in _guests.get(other, {}):
			taken.append(_guests[other].nickname)
	var faults := {
		"password": card[1] != _rules.password,
		"nickname": card[0] in taken,
		"full": taken.size() >= _rules.seats
	}
	if faults.find_key(true):
		_guests[id] = {"until": _clock + 0.5}
		multiplayer.send_auth(id, faults.find_key(true).to_utf8_buffer())
	else:
		_guests[id] = {"until": _clock + 2.0, "nickname": card[0]}
		multiplayer.complete_auth(id)


@rpc("reliable")
func _show(roster: Dictionary) -> void:
	_roster = roster
