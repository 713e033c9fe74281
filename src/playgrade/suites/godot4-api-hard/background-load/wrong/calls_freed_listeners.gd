extends Node

var _waiting := {}
var _loads := {}
var _last_ticket := 0


## One request to the engine. It outlives the node, since every request must be collected.
class Load:
	extends Node
	signal ended(resource: Resource)
	var path: String

	func _process(_delta: float) -> void:
		if ResourceLoader.load_threaded_get_status(path) != ResourceLoader.THREAD_LOAD_IN_PROGRESS:
			set_process(false)
			queue_free()
			ended.emit(ResourceLoader.load_threaded_get(path))


func request(path: String, done: Callable) -> int:
	_last_ticket += 1
	_waiting[_last_ticket] = done
	if path not in _loads:
		_loads[path] = []
		ResourceLoader.load_threaded_request(path)
		var job := Load.new()
		job.path = path
		job.process_mode = PROCESS_MODE_ALWAYS
		job.ended.connect(_deliver.bind(path))
		get_tree().root.add_child.call_deferred(job)
	_loads[path].append(_last_ticket)
	return _last_ticket


func cancel(ticket: int) -> void:
	_waiting.erase(ticket)


func _deliver(resource: Resource, path: String) -> void:
	var tickets: Array = _loads[path]
	_loads.erase(path)
	for ticket: int in tickets:
		var done: Callable = _waiting.get(ticket, Callable())
		_waiting.erase(ticket)
		if not done.is_null():
			done.call(resource)
