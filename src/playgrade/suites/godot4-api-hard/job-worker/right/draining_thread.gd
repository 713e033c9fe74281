extends Node

var _core := Core.new()
var _thread := Thread.new()


class Core:
	extends RefCounted
	var lock := Mutex.new()
	var waiting := {}
	var latest := {}
	var results := []

	static func drain(core: Core) -> void:
		while true:
			core.lock.lock()
			if core.waiting.is_empty():
				core.lock.unlock()
				return
			var entry: Dictionary = core.waiting.values()[0]
			core.waiting.erase(entry.key)
			core.lock.unlock()
			var runs: bool = entry.job.is_valid()
			var result: Variant = entry.job.call() if runs else null
			core.lock.lock()
			core.results.append([entry, runs, result])
			core.lock.unlock()


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_core.lock.lock()
		_core.waiting.clear()
		_core.lock.unlock()


func submit(key: Variant, job: Callable, done: Callable) -> void:
	_core.lock.lock()
	_core.waiting[key] = {
		"key": key, "job": job, "done": done, "keep": [job.get_object(), done.get_object()]
	}
	_core.latest[key] = _core.waiting[key]
	_core.lock.unlock()


func _process(_delta: float) -> void:
	if _thread.is_started() and not _thread.is_alive():
		_thread.wait_to_finish()
	_core.lock.lock()
	while _core.results and not get_tree().paused:
		var outcome: Array = _core.results.pop_front()
		if is_same(_core.latest.get(outcome[0].key), outcome[0]):
			_core.latest.erase(outcome[0].key)
			if outcome[1] and outcome[0].done.is_valid():
				outcome[0].done.call(outcome[2])
	if _core.waiting and not _thread.is_started():
		_thread.start(Core.drain.bind(_core))
	_core.lock.unlock()
