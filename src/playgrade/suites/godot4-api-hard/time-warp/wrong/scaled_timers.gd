extends Node

signal ended(id: int)

var _effects := {}
var _speed := 1.0
var _last_id := 0


func _ready() -> void:
	process_mode = PROCESS_MODE_PAUSABLE


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED or what == NOTIFICATION_UNPAUSED:
		_apply()
	elif what == NOTIFICATION_EXIT_TREE:
		Engine.time_scale = 1.0


func warp(scale: float, hold: float, recover: float) -> int:
	_last_id += 1
	var timer := get_tree().create_timer(hold + recover, false)
	_effects[_last_id] = {"scale": scale, "recover": recover, "timer": timer}
	timer.timeout.connect(_end.bind(_last_id))
	_apply()
	return _last_id


func cancel(id: int) -> void:
	_effects.erase(id)
	_apply()


func set_speed(speed: float) -> void:
	_speed = speed
	_apply()


func _process(_delta: float) -> void:
	_apply()


func _end(id: int) -> void:
	if _effects.erase(id):
		_apply()
		ended.emit(id)


func _apply() -> void:
	if not is_inside_tree():
		return
	var lowest := 1.0
	for effect: Dictionary in _effects.values():
		var left: float = effect.timer.time_left
		var depth: float = left / effect.recover if left < effect.recover else 1.0
		lowest = minf(lowest, lerpf(1.0, effect.scale, depth))
	Engine.time_scale = 1.0 if get_tree().paused else _speed * lowest
