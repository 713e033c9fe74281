extends Node2D

var _state := {"holder": 0, "at": Vector2.ZERO, "turn": 0}
var _dropped_turn := -1
var _wants := false
var _greeted_as := 0
var _turn := -1
var _sent := Vector2.ZERO


func _ready() -> void:
	multiplayer.peer_packet.connect(
		func(from: int, bytes: PackedByteArray) -> void: _hear(from, bytes_to_var(bytes))
	)
	multiplayer.peer_disconnected.connect(func(id: int) -> void: _hear(id, ["drop"]))


func get_holder() -> int:
	return _state.holder


func grab() -> void:
	_wants = true
	_tell(["grab"])


func drop() -> void:
	if _mine():
		_tell(["move", position])
		_dropped_turn = _state.turn
	_wants = false
	_tell(["drop"])


func _mine() -> bool:
	return _wants and _state.holder == multiplayer.get_unique_id() and _state.turn != _dropped_turn


func _physics_process(_delta: float) -> void:
	if multiplayer.get_peers().is_empty():
		return
	if _greeted_as != multiplayer.get_unique_id():
		_greeted_as = multiplayer.get_unique_id()
		_tell(["hello"])
	propagate_call("set_multiplayer_authority", [maxi(_state.holder, 1), false])
	if not _mine() or _turn != _state.turn:
		_turn = _state.turn
		position = _state.at
		_sent = position
	elif position != _sent:
		_sent = position
		_tell(["move", position])


func _tell(message: Array) -> void:
	if multiplayer.is_server():
		_hear(1, message)
	else:
		multiplayer.send_bytes(var_to_bytes(message), 1)


func _hear(from: int, message: Array) -> void:
	if not multiplayer.is_server():
		if message[0] == "state":
			_state = message[1]
		return
	match message[0]:
		"grab" when _state.holder == 0:
			_state.holder = from
			_state.turn += 1
		"drop" when _state.holder == from:
			_state.holder = 0
		"move" when _state.holder == from:
			_state.at = message[1]
	multiplayer.send_bytes(var_to_bytes(["state", _state]))
