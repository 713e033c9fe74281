extends Node

signal ended(id: int)

var _values := {}
var _speed := 1.0
var _count := 0


func _init() -> void:
	process_mode = PROCESS_MODE_PAUSABLE


func _notification(what: int) -> void:
	if what in [NOTIFICATION_PAUSED, NOTIFICATION_EXIT_TREE]:
		Engine.time_scale = 1.0
	elif what == NOTIFICATION_UNPAUSED:
		set_speed(_speed)


func warp(scale: float, hold: float, recover: float) -> int:
	_count += 1
	_values[_count] = scale
	var tween := create_tween().set_ignore_time_scale()
	tween.tween_interval(hold)
	tween.tween_method(_rise.bind(_count), scale, 1.0, recover)
	tween.tween_callback(_finish.bind(_count))
	set_speed(_speed)
	return _count


func cancel(id: int) -> void:
	_values.erase(id)
	set_speed(_speed)


func set_speed(speed: float) -> void:
	_speed = speed
	if can_process():
		Engine.time_scale = speed * (_values.values() + [1.0]).min()


func _rise(value: float, id: int) -> void:
	if id in _values:
		_values[id] = value
		set_speed(_speed)


func _finish(id: int) -> void:
	if id in _values:
		cancel(id)
		ended.emit(id)
