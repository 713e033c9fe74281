extends Node

var _entries: Array[Entry] = []
var _task := -1


class Entry:
	extends RefCounted
	var key: Variant
	var job: Callable
	var done: Callable
	var keep: Array
	var started := false
	var finished := false
	var result: Variant


func _ready() -> void:
	get_tree().process_frame.connect(_step)


func submit(key: Variant, job: Callable, done: Callable) -> void:
	var entry := Entry.new()
	entry.key = key
	entry.job = job
	entry.done = done
	entry.keep = [job.get_object(), done.get_object()]
	var index := _entries.map(func(other: Entry) -> Variant: return other.key).find(key)
	if index >= 0 and not _entries[index].started:
		_entries[index] = entry
		return
	if index >= 0:
		_entries.remove_at(index)
	_entries.append(entry)


func _step() -> void:
	if _task >= 0 and WorkerThreadPool.is_task_completed(_task):
		WorkerThreadPool.wait_for_task_completion(_task)
		_task = -1
	while _task < 0 and _entries and _entries[0].started and not get_tree().paused:
		var entry: Entry = _entries.pop_front()
		if entry.finished and entry.done.is_valid():
			entry.done.call(entry.result)
	for entry in _entries:
		if _task < 0 and not entry.started:
			entry.started = true
			_task = WorkerThreadPool.add_task(_run.bind(entry))


static func _run(entry: Entry) -> void:
	if entry.job.is_valid():
		entry.result = entry.job.call()
		entry.finished = true
