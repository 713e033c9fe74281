extends Node

var _waiting := {}
var _finished := {}
var _running := {}
var _thread: Thread


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS


func submit(key: Variant, job: Callable, done: Callable) -> void:
	_finished.erase(key)
	if _running and typeof(_running.key) == typeof(key) and _running.key == key:
		_running.stale = true
	# A callable does not keep its object alive.
	var owners := [job.get_object(), done.get_object()]
	_waiting[key] = {"key": key, "job": job, "done": done, "owners": owners, "stale": false}


func _process(_delta: float) -> void:
	if _thread and not _thread.is_alive():
		_running.result = _thread.wait_to_finish()
		if not _running.stale:
			_finished[_running.key] = _running
		_thread = null
		_running = {}
	while _thread == null and _waiting:
		var next := _take(_waiting)
		if next.job.is_valid():
			_running = next
			_thread = Thread.new()
			_thread.start(_run.bind(next))
	while _finished and not get_tree().paused:
		var entry := _take(_finished)
		if entry.done.is_valid():
			entry.done.call(entry.result)


# Static, so that the node is not in use while a job runs.
static func _run(entry: Dictionary) -> Variant:
	return entry.job.call()


static func _take(queue: Dictionary) -> Dictionary:
	var entry: Dictionary = queue[queue.keys()[0]]
	queue.erase(entry.key)
	return entry
