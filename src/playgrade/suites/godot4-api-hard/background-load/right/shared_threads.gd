extends Node

static var _threads := {}
static var _tickets := {}
static var _count := 0


func request(path: String, done: Callable) -> int:
	_count += 1
	_tickets[_count] = {"path": path, "done": done, "node": get_instance_id()}
	if path not in _threads:
		_threads[path] = Thread.new()
		_threads[path].start(_read.bind(path))
	if not get_tree().process_frame.is_connected(Callable(get_script(), "_poll")):
		get_tree().process_frame.connect(Callable(get_script(), "_poll"))
	return _count


func cancel(ticket: int) -> void:
	_tickets.erase(ticket)


static func _read(path: String) -> Resource:
	return load(path)


static func _poll() -> void:
	for path: String in _threads.keys():
		if _threads[path].is_alive():
			continue
		var resource: Resource = _threads[path].wait_to_finish()
		_threads.erase(path)
		for ticket: int in _tickets.keys():
			var entry: Dictionary = _tickets.get(ticket, {})
			if entry.get("path") == path:
				_tickets.erase(ticket)
				if is_instance_id_valid(entry.node) and entry.done.is_valid():
					entry.done.call(resource)
