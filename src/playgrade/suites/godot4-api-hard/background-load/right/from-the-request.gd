extends Node
## Loads resources in the background.
##
## The loads belong to the script and not to any node, so they are shared between
## nodes, and are still collected from the engine after the node that asked is gone.

# Path -> { started: bool, requests: Array of [loader's instance id, ticket] }.
static var _loads := {}
static var _last_ticket := 0

# Ticket -> [callback, instance id of the callback's object].
var _waiting := {}


## Calls [param done] later with the resource, or with null. Returns a new ticket.
func request(path: String, done: Callable) -> int:
	_last_ticket += 1
	var ticket := _last_ticket
	_waiting[ticket] = [done, done.get_object_id()]
	_join_load(_canonical_path(path), get_instance_id(), ticket)
	return ticket


## Withdraws a request, if it is still waiting.
func cancel(ticket: int) -> void:
	_waiting.erase(ticket)


# Closes a request. Returns an empty callable if there is nobody left to answer.
func _take_callback(ticket: int) -> Callable:
	if not _waiting.has(ticket):
		return Callable()
	var entry: Array = _waiting[ticket]
	_waiting.erase(ticket)
	if entry[1] != 0 and not is_instance_id_valid(entry[1]):
		return Callable()
	return entry[0]


static func _canonical_path(path: String) -> String:
	if path.begins_with("uid://"):
		var id := ResourceUID.text_to_id(path)
		return ResourceUID.get_id_path(id) if ResourceUID.has_id(id) else path
	if path.is_relative_path():
		return ("res://" + path).simplify_path()
	return ProjectSettings.localize_path(path)


static func _join_load(path: String, loader_id: int, ticket: int) -> void:
	if not _loads.has(path):
		var started := ResourceLoader.load_threaded_request(path) == OK
		_loads[path] = {"started": started, "requests": []}
	_loads[path]["requests"].append([loader_id, ticket])

	# This signal is emitted in a pause too.
	var tree := Engine.get_main_loop() as SceneTree
	if not tree.process_frame.is_connected(_poll):
		tree.process_frame.connect(_poll)


static func _poll() -> void:
	for path: String in _loads.keys():
		_finish_if_ended(path)
	if _loads.is_empty():
		var tree := Engine.get_main_loop() as SceneTree
		tree.process_frame.disconnect(_poll)


static func _finish_if_ended(path: String) -> void:
	var job: Dictionary = _loads[path]
	var resource: Resource = null
	if job["started"]:
		var status := ResourceLoader.load_threaded_get_status(path)
		if status == ResourceLoader.THREAD_LOAD_IN_PROGRESS:
			return
		if status != ResourceLoader.THREAD_LOAD_INVALID_RESOURCE:
			# The engine keeps the outcome, even a failure, until it is fetched.
			resource = ResourceLoader.load_threaded_get(path)

	# Erased first, so that a callback that asks for this path starts a new load.
	_loads.erase(path)
	for entry: Array in job["requests"]:
		var loader: Object = instance_from_id(entry[0])
		if loader == null:
			continue
		var done: Callable = loader.call(&"_take_callback", entry[1])
		if done.is_valid():
			done.call(resource)
