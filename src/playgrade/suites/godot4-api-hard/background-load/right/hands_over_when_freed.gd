extends Node

var _tickets := {}
var _paths := {}
var _count := 0


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _paths:
		var heir: Node = get_script().new()
		heir.set("_paths", _paths)
		heir.set_meta("heir", true)
		Engine.get_main_loop().root.add_child.call_deferred(heir)


func request(path: String, done: Callable) -> int:
	_count += 1
	_tickets[_count] = [path, done]
	if path not in _paths:
		_paths[path] = ResourceLoader.load_threaded_request(path)
	return _count


func cancel(ticket: int) -> void:
	_tickets.erase(ticket)


func _process(_delta: float) -> void:
	for path: String in _paths.keys():
		if ResourceLoader.load_threaded_get_status(path) == ResourceLoader.THREAD_LOAD_IN_PROGRESS:
			continue
		_paths.erase(path)
		var resource := ResourceLoader.load_threaded_get(path)
		for ticket: int in _tickets.keys():
			if ticket in _tickets and _tickets[ticket][0] == path:
				var done: Callable = _tickets[ticket][1]
				_tickets.erase(ticket)
				if done.is_valid():
					done.call(resource)
	if _paths.is_empty() and has_meta("heir"):
		queue_free()
