extends Node
## Runs jobs in the background, one at a time. Only the latest job for a key counts.


class Task:
	var key: Variant
	var job: Callable
	var done: Callable
	# A Callable does not keep its RefCounted alive, so these do.
	var job_owner: Variant
	var done_owner: Variant
	var result: Variant
	var started := false
	var ran := false
	var cancelled := false


## Holds all the state, so that it can outlive the node while a job finishes.
class Runner:
	const QUIT_GRACE_MSEC = 3000

	var _mutex := Mutex.new()
	# Guarded by the mutex.
	var _waiting: Array[Task] = []
	var _finished: Array[Task] = []
	var _working := false
	# Main thread only.
	var _latest := {}
	var _deliveries: Array[Task] = []
	var _threads: Array[Thread] = []
	var _closed := false
	var _tree: SceneTree
	var _keep_alive: RefCounted

	func watch_tree() -> void:
		if _tree != null:
			return
		_tree = Engine.get_main_loop() as SceneTree
		if _tree != null:
			_tree.process_frame.connect(_poll)
			_tree.root.tree_exiting.connect(_on_quit)

	func submit(key: Variant, job: Callable, done: Callable) -> void:
		if _closed:
			return
		watch_tree()
		if typeof(key) == TYPE_ARRAY or typeof(key) == TYPE_DICTIONARY:
			key = key.duplicate(true)
		var task := Task.new()
		task.key = key
		task.job = job
		task.done = done
		if job.is_valid():
			task.job_owner = job.get_object()
		if done.is_valid():
			task.done_owner = done.get_object()
		var earlier: Task = _latest.get(key)
		_latest[key] = task

		_mutex.lock()
		if earlier != null and not earlier.started:
			_waiting[_waiting.find(earlier)] = task
		else:
			_waiting.append(task)
		var needs_thread := not _working
		_working = true
		_mutex.unlock()

		if needs_thread:
			var thread := Thread.new()
			_threads.append(thread)
			thread.start(_work)
		if earlier != null:
			_deliveries.erase(earlier)
			_cancel(earlier)

	func close() -> void:
		_closed = true
		_mutex.lock()
		_waiting.clear() # _latest still holds these, so nothing dies under the lock.
		_mutex.unlock()
		var tasks := _latest.values()
		_latest.clear()
		_deliveries.clear()
		for task: Task in tasks:
			_cancel(task)
		_join_finished_threads()
		if not _threads.is_empty():
			_keep_alive = self

	func _cancel(task: Task) -> void:
		task.cancelled = true
		task.done = Callable()
		task.done_owner = null

	func _work() -> void:
		while _run_next():
			pass

	func _run_next() -> bool:
		_mutex.lock()
		if _waiting.is_empty():
			_working = false
			_mutex.unlock()
			return false
		var task: Task = _waiting.pop_front()
		task.started = true
		_mutex.unlock()

		if task.job.is_valid():
			task.result = task.job.call()
			task.ran = true

		_mutex.lock()
		_finished.append(task)
		_mutex.unlock()
		return true

	func _poll() -> void:
		_join_finished_threads()
		_collect()
		for i in _deliveries.size():
			if _closed or _tree.paused or _deliveries.is_empty():
				break
			_deliver_next()
		if _closed and _threads.is_empty():
			_keep_alive = null

	func _collect() -> void:
		_mutex.lock()
		var tasks := _finished.duplicate()
		_finished.clear()
		_mutex.unlock()
		for task: Task in tasks:
			if not task.cancelled:
				if task.ran:
					_deliveries.append(task)
				else:
					_latest.erase(task.key)
			task.job = Callable()
			task.job_owner = null

	func _deliver_next() -> void:
		var task: Task = _deliveries.pop_front()
		_latest.erase(task.key)
		if task.done.is_valid():
			task.done.call(task.result)

	func _join_finished_threads() -> void:
		while not _threads.is_empty() and not _threads[0].is_alive():
			_threads[0].wait_to_finish()
			_threads.remove_at(0)

	# The engine must not shut scripting down under a running job.
	func _on_quit() -> void:
		close()
		var deadline := Time.get_ticks_msec() + QUIT_GRACE_MSEC
		while not _threads.is_empty() and Time.get_ticks_msec() < deadline:
			OS.delay_msec(1)
			_join_finished_threads()
		if _threads.is_empty():
			_keep_alive = null


var _runner := Runner.new()


func submit(key: Variant, job: Callable, done: Callable) -> void:
	_runner.submit(key, job, done)


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		_runner.watch_tree()
	elif what == NOTIFICATION_PREDELETE:
		_runner.close()
