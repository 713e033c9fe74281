extends Node2D
## A crate that players carry. The server decides who holds it, and passes its
## position on to those clients whose crates have announced themselves.

const SERVER := 1

var _holder := 0
## The agreed position. `position` is only trusted on the holder.
var _agreed := Vector2.ZERO

var _peer: MultiplayerPeer
var _my_id := 0 # 0 while there is no connection.

# Client only.
var _asked := false
var _drops := 0 # Lets a grant that was overtaken by drop() be recognised.

# Server only: client id -> how many of its drops have arrived.
var _subscribers := {}


func _enter_tree() -> void:
	get_tree().process_frame.connect(_tick)
	get_tree().physics_frame.connect(_tick)
	get_tree().node_added.connect(_on_node_added)
	_set_holder(_holder)


func _exit_tree() -> void:
	get_tree().process_frame.disconnect(_tick)
	get_tree().physics_frame.disconnect(_tick)
	get_tree().node_added.disconnect(_on_node_added)


func get_holder() -> int:
	return _holder


func grab() -> void:
	_check_connection()
	if _my_id == SERVER:
		_grant(SERVER)
	elif _my_id != 0 and not _is_mine():
		_asked = true
		_request_grab.rpc_id(SERVER)


func drop() -> void:
	_check_connection()
	var held := _is_mine()
	if held:
		_agreed = position
		_set_holder(0)
	if _my_id == SERVER:
		if held:
			_broadcast()
	elif held or _asked:
		_asked = false
		_drops += 1
		_request_drop.rpc_id(SERVER, _drops, held, _agreed)


func _tick() -> void:
	_check_connection()
	if position == _agreed:
		return
	if not _is_mine():
		position = _agreed
		return
	_agreed = position
	if _my_id == SERVER:
		_broadcast()
	else:
		_request_move.rpc_id(SERVER, _agreed)


func _is_mine() -> bool:
	return _holder != 0 and _holder == _my_id


func _set_holder(id: int) -> void:
	_holder = id
	set_multiplayer_authority(id if id != 0 else SERVER, true)


func _on_node_added(node: Node) -> void:
	if is_ancestor_of(node):
		node.set_multiplayer_authority(get_multiplayer_authority(), true)


## Notices this peer connecting or leaving and, on the server, clients leaving.
func _check_connection() -> void:
	if not is_inside_tree():
		return
	var peer := multiplayer.multiplayer_peer
	var id := 0
	if peer != null and peer.get_connection_status() == MultiplayerPeer.CONNECTION_CONNECTED:
		id = multiplayer.get_unique_id()
		if id != SERVER and not multiplayer.get_peers().has(SERVER):
			id = 0

	if peer != _peer or id != _my_id:
		if not (id == SERVER and _is_mine() and _my_id == SERVER):
			_set_holder(0)
		_peer = peer
		_my_id = id
		_asked = false
		_subscribers.clear()
		if id != 0 and id != SERVER:
			_subscribe.rpc_id(SERVER, _drops)

	if _my_id == SERVER:
		var present := multiplayer.get_peers()
		for client: int in _subscribers.keys():
			if not present.has(client):
				_subscribers.erase(client)
		if _holder != 0 and _holder != SERVER and not present.has(_holder):
			_set_holder(0)
			_broadcast()


func _grant(id: int) -> void:
	if _holder == 0:
		position = _agreed
		_set_holder(id)
		_broadcast()


func _broadcast(except: int = 0) -> void:
	for client: int in _subscribers.keys():
		if client != except:
			_send_state(client)


func _send_state(client: int) -> void:
	_receive_state.rpc_id(client, _holder, _agreed, _subscribers[client])


## The client whose request the server is handling, or 0 if it is to be ignored.
func _requester() -> int:
	var sender := multiplayer.get_remote_sender_id()
	_check_connection()
	return sender if _my_id == SERVER and multiplayer.get_peers().has(sender) else 0


# The authority moves with the holder, so these all check their sender instead.

@rpc("any_peer", "call_remote", "reliable")
func _subscribe(drops: int) -> void:
	var client := _requester()
	if client != 0:
		_subscribers[client] = drops
		_send_state(client)


@rpc("any_peer", "call_remote", "reliable")
func _request_grab() -> void:
	var client := _requester()
	if client != 0:
		_subscribers.get_or_add(client, 0)
		_grant(client)


@rpc("any_peer", "call_remote", "reliable")
func _request_move(to: Vector2) -> void:
	var client := _requester()
	if client != 0 and client == _holder:
		_agreed = to
		position = to
		_broadcast(client)


@rpc("any_peer", "call_remote", "reliable")
func _request_drop(drops: int, held: bool, at: Vector2) -> void:
	var client := _requester()
	if client == 0:
		return
	_subscribers[client] = drops
	if client == _holder:
		if held:
			_agreed = at
		position = _agreed
		_set_holder(0)
		_broadcast()


@rpc("any_peer", "call_remote", "reliable")
func _receive_state(holder: int, at: Vector2, drops: int) -> void:
	if multiplayer.get_remote_sender_id() != SERVER:
		return
	_check_connection()
	if holder == _my_id and (drops != _drops or _is_mine()):
		return
	_agreed = at
	position = at
	if holder != _holder:
		_set_holder(holder)
