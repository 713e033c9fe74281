extends Node
## Stops time for branches of a 2D scene.


## What a frozen node gets back when it thaws.
class Record:
	var mode := 0
	var disable_mode := 0
	var applied_disable_mode := -1
	var held := false
	var linear := Vector2.ZERO
	var angular := 0.0
	var sleeping := false


var _spells := {} # Instance id -> number of spells.
var _records := {} # Instance id -> Record.
var _last_tick := -1
var _busy := false
var _again := false
var _refresh_queued := false


func freeze(branch: Node) -> void:
	if not is_instance_valid(branch):
		return
	_watch_tree()
	var id := branch.get_instance_id()
	_spells[id] = _spells.get(id, 0) + 1
	_refresh()


func thaw(branch: Node) -> void:
	if not is_instance_valid(branch):
		return
	var id := branch.get_instance_id()
	if not _spells.has(id):
		return
	_spells[id] -= 1
	if _spells[id] == 0:
		_spells.erase(id)
	_refresh()


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		_watch_tree()
	elif what == NOTIFICATION_PREDELETE:
		_last_tick = Engine.get_physics_frames() # Nothing can be deferred now.
		_spells.clear()
		_refresh()


# Signals keep coming in a pause, and when this node is itself frozen.
func _watch_tree() -> void:
	var tree := Engine.get_main_loop() as SceneTree
	if tree != null and not tree.physics_frame.is_connected(_on_tick):
		tree.physics_frame.connect(_on_tick)
		tree.process_frame.connect(_refresh)
		tree.node_added.connect(_on_node_added)


func _on_tick() -> void:
	_last_tick = Engine.get_physics_frames()
	_refresh()


func _on_node_added(_node: Node) -> void:
	if not _spells.is_empty() and not _refresh_queued:
		_refresh_queued = true
		_refresh.call_deferred()


func _refresh() -> void:
	_refresh_queued = false
	if _spells.is_empty() and _records.is_empty():
		return
	_again = true
	if _busy:
		return
	_busy = true
	while _again:
		_again = false
		var frozen := _find_frozen()
		_freeze_nodes(frozen)
		_thaw_others(frozen)
	_busy = false


func _find_frozen() -> Dictionary:
	var frozen := {}
	var pending: Array[Node] = []
	for id: int in _spells.keys():
		if is_instance_id_valid(id):
			pending.append(instance_from_id(id) as Node)
		else:
			_spells.erase(id)
	while not pending.is_empty():
		var node: Node = pending.pop_back()
		if not frozen.has(node.get_instance_id()):
			frozen[node.get_instance_id()] = true
			pending.append_array(node.get_children(true))
	return frozen


func _freeze_nodes(frozen: Dictionary) -> void:
	var running: Array[int] = []
	var colliders: Array[int] = []
	for id: int in frozen:
		var node := instance_from_id(id) as Node
		if not _records.has(id):
			_records[id] = Record.new()
			_records[id].mode = node.process_mode
		if node.process_mode != PROCESS_MODE_DISABLED:
			_records[id].mode = node.process_mode
			running.append(id)
		if node is CollisionObject2D:
			colliders.append(id)

	# This comes first, so that nothing ever drops out of the physics world.
	for id in colliders:
		var collider := instance_from_id(id) as CollisionObject2D
		var record: Record = _records[id]
		if collider.disable_mode != record.applied_disable_mode:
			record.disable_mode = collider.disable_mode
		if _is_disabled_by_game(collider):
			record.applied_disable_mode = record.disable_mode
		else:
			record.applied_disable_mode = CollisionObject2D.DISABLE_MODE_KEEP_ACTIVE
		collider.disable_mode = record.applied_disable_mode as CollisionObject2D.DisableMode
		if collider is RigidBody2D:
			_hold(collider as RigidBody2D, record)

	for id in running:
		var node := instance_from_id(id) as Node
		if node != null:
			node.process_mode = PROCESS_MODE_DISABLED


func _thaw_others(frozen: Dictionary) -> void:
	if _records.size() == frozen.size():
		return
	var thawed := {}
	for id: int in _records.keys():
		if not frozen.has(id):
			thawed[id] = _records[id]
			_records.erase(id)

	for id: int in thawed:
		var node := instance_from_id(id) as Node
		if node != null and node.process_mode == PROCESS_MODE_DISABLED:
			node.process_mode = thawed[id].mode

	for id: int in thawed:
		var collider := instance_from_id(id) as CollisionObject2D
		if collider == null:
			continue
		var record: Record = thawed[id]
		if collider.disable_mode == record.applied_disable_mode:
			collider.disable_mode = record.disable_mode as CollisionObject2D.DisableMode
		if record.held:
			var body := collider as RigidBody2D
			_request_body_mode(id)
			if not body.freeze:
				body.linear_velocity = record.linear
				body.angular_velocity = record.angular
				if record.sleeping or body.sleeping:
					body.sleeping = record.sleeping


func _is_disabled_by_game(node: Node) -> bool:
	while node != null:
		var record: Record = _records.get(node.get_instance_id())
		var mode: int = node.process_mode
		if record != null:
			mode = record.mode
		if mode != PROCESS_MODE_INHERIT:
			return mode == PROCESS_MODE_DISABLED
		node = node.get_parent()
	return false


func _hold(body: RigidBody2D, record: Record) -> void:
	if body.freeze or body.disable_mode != CollisionObject2D.DISABLE_MODE_KEEP_ACTIVE:
		return
	var mode := PhysicsServer2D.body_get_mode(body.get_rid())
	if not record.held:
		record.held = true
		record.sleeping = body.sleeping
		record.linear = body.linear_velocity
		record.angular = body.angular_velocity
		if mode >= PhysicsServer2D.BODY_MODE_RIGID and body.is_inside_tree():
			_note_impulses(body, record)
	if mode != PhysicsServer2D.BODY_MODE_KINEMATIC:
		_request_body_mode(body.get_instance_id())


# The server knows of impulses that the node has not heard of yet. Between ticks
# it is also one step of gravity and damping ahead, which is not wanted, as the
# body hangs where its node is.
func _note_impulses(body: RigidBody2D, record: Record) -> void:
	var state := PhysicsServer2D.body_get_direct_state(body.get_rid())
	if state == null:
		return
	var lead := 0.0
	if not Engine.is_in_physics_frame():
		lead = 1.1 * Engine.time_scale / Engine.physics_ticks_per_second
	var drift := state.total_gravity.length() + record.linear.length() * state.total_linear_damp
	if state.linear_velocity.distance_to(record.linear) > drift * lead:
		record.linear = state.linear_velocity
	if absf(state.angular_velocity - record.angular) > absf(record.angular) * state.total_angular_damp * lead:
		record.angular = state.angular_velocity


func _request_body_mode(id: int) -> void:
	# Modes cannot change in physics callbacks such as body_entered.
	if Engine.is_in_physics_frame() and _last_tick != Engine.get_physics_frames():
		_apply_body_mode.call_deferred(id)
	else:
		_apply_body_mode(id)


# Held bodies are kinematic, since some areas lose sight of static ones.
func _apply_body_mode(id: int) -> void:
	var body := instance_from_id(id) as RigidBody2D
	if body == null or body.freeze:
		return
	var held: bool = _records.has(id) and _records[id].held
	var mode := PhysicsServer2D.BODY_MODE_RIGID
	if held:
		mode = PhysicsServer2D.BODY_MODE_KINEMATIC
	elif body.disable_mode == CollisionObject2D.DISABLE_MODE_MAKE_STATIC and _is_disabled_by_game(body):
		mode = PhysicsServer2D.BODY_MODE_STATIC
	elif body.lock_rotation:
		mode = PhysicsServer2D.BODY_MODE_RIGID_LINEAR
	var rid := body.get_rid()
	if PhysicsServer2D.body_get_mode(rid) == mode:
		return
	PhysicsServer2D.body_set_mode(rid, mode)
	if held:
		# Otherwise it would act as a conveyor belt.
		body.linear_velocity = Vector2.ZERO
		body.angular_velocity = 0.0
	if body.is_inside_tree():
		PhysicsServer2D.body_set_state(rid, PhysicsServer2D.BODY_STATE_TRANSFORM, body.global_transform)
