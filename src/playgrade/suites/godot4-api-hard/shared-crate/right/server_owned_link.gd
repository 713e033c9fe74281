extends Node2D

var _link := Link.new()
var _active := false
var _asked := 0
var _known_as := 0
var _last := Vector2.ZERO


## Stays the server's, whoever owns the crate.
class Link:
	extends Node
	var holder := 0
	var spot := Vector2.ZERO
	var served := {}

	@rpc("any_peer", "call_local", "reliable")
	func wish(serial: int, hold: Variant, at: Variant) -> void:
		var from := multiplayer.get_remote_sender_id()
		served[from] = serial
		if holder == from and at != null:
			spot = at
		if hold != null and holder in [0, from]:
			holder = from if hold else 0
		publish.rpc(holder, spot, served)

	@rpc("authority", "reliable")
	func publish(who: int, at: Vector2, serials: Dictionary) -> void:
		holder = who
		spot = at
		served = serials

	func forget(id: int) -> void:
		if id == holder and multiplayer.is_server():
			holder = 0
			publish.rpc(holder, spot, served)


func _ready() -> void:
	_link.name = name + "Link"
	add_sibling.call_deferred(_link)
	multiplayer.peer_disconnected.connect(_link.forget)


func get_holder() -> int:
	return _link.holder


func grab() -> void:
	_wish(true, null)


func drop() -> void:
	_wish(false, position if _active else null)
	_active = false


func _wish(hold: Variant, at: Variant) -> void:
	_asked += 1
	_link.wish.rpc_id(1, _asked, hold, at)


func _process(_delta: float) -> void:
	if multiplayer.get_peers().is_empty() or not _link.is_inside_tree():
		return
	if _known_as != multiplayer.get_unique_id():
		_known_as = multiplayer.get_unique_id()
		_active = false
		_wish(null, null)
	set_multiplayer_authority(maxi(_link.holder, 1))
	var me := multiplayer.get_unique_id()
	if not _active:
		position = _link.spot
		_active = _link.holder == me and _link.served.get(me) == _asked
	elif position != _last:
		_wish(null, position)
	_last = position
