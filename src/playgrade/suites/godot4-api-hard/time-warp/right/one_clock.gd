extends Node

signal ended(id: int)

const SPAN := 1000000.0

var _clock := Timer.new()
var _effects := {}
var _speed := 1.0
var _count := 0


func _ready() -> void:
	process_mode = PROCESS_MODE_PAUSABLE
	_clock.ignore_time_scale = true
	add_child(_clock)
	_clock.start(SPAN)


func _exit_tree() -> void:
	Engine.time_scale = 1.0


func _notification(what: int) -> void:
	if what in [NOTIFICATION_PAUSED, NOTIFICATION_UNPAUSED]:
		set_speed(_speed)


func _process(_delta: float) -> void:
	for id: int in _effects.keys():
		if id in _effects and _now() >= _effects[id][2]:
			cancel(id)
			ended.emit(id)
	set_speed(_speed)


func warp(scale: float, hold: float, recover: float) -> int:
	_count += 1
	_effects[_count] = [scale, _now() + hold, _now() + hold + recover]
	set_speed(_speed)
	return _count


func cancel(id: int) -> void:
	_effects.erase(id)
	set_speed(_speed)


func set_speed(speed: float) -> void:
	_speed = speed
	var lowest := 1.0
	for effect: Array in _effects.values():
		var risen: float = maxf(_now() - effect[1], 0.0) / maxf(effect[2] - effect[1], 0.0001)
		lowest = minf(lowest, lerpf(effect[0], 1.0, risen))
	Engine.time_scale = 1.0 if get_tree().paused else speed * lowest


func _now() -> float:
	return SPAN - _clock.time_left
