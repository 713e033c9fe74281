extends Node2D

var _holder := 0
var _rest := Vector2.ZERO
var _carrying := false
var _open_requests := 0


func _ready() -> void:
	multiplayer.connected_to_server.connect(_greet)
	multiplayer.peer_disconnected.connect(_on_left)
	if 1 in multiplayer.get_peers():
		_greet()


func get_holder() -> int:
	return _holder


func grab() -> void:
	_send("grab")


func drop() -> void:
	if _carrying:
		_rest = position
		_send("move")
	_carrying = false
	_send("drop")


func _process(_delta: float) -> void:
	set_multiplayer_authority(maxi(_holder, 1))
	if not _carrying:
		position = _rest
	elif position != _rest:
		_rest = position
		_send("move")


func _greet() -> void:
	_carrying = false
	_open_requests = 0
	_send("hello")


func _send(verb: String) -> void:
	if verb != "move":
		_open_requests += 1
	_request.rpc_id(1, verb, _rest)


func _on_left(id: int) -> void:
	if id == _holder and multiplayer.is_server():
		_state.rpc(0, _rest, 0)


@rpc("any_peer", "call_local", "reliable")
func _request(verb: String, at: Vector2) -> void:
	var sender := multiplayer.get_remote_sender_id()
	if verb == "grab" and _holder == 0:
		_holder = sender
	elif verb == "drop" and _holder == sender:
		_holder = 0
	elif verb == "move" and _holder == sender:
		_rest = at
	_state.rpc(_holder, _rest, 0 if verb == "move" else sender)


# The server is not always the authority, so the sender is checked here.
@rpc("any_peer", "call_local", "reliable")
func _state(holder: int, at: Vector2, answers: int) -> void:
	if multiplayer.get_remote_sender_id() != 1:
		return
	var me := multiplayer.get_unique_id()
	_holder = holder
	if answers == me:
		_open_requests -= 1
	if not _carrying and _open_requests == 0:
		_rest = at
		position = at
		_carrying = holder == me
