class_name Journal
extends RefCounted
## A battle's past: every order that stands, and snapshots of its last stretch.
## Since nothing is random, any moment can be had again by playing on from a snapshot.

const SNAPSHOT_TICKS := 30

## Earliest first. Each has the "tick" count at which it was given.
var orders: Array[Dictionary] = []
## Earliest first. Each is from before any order with its own count.
var snapshots: Array[Dictionary] = []


func note_order(tick: int, order: Dictionary) -> void:
	orders.append(order.merged({"tick": tick}))


## Adds a snapshot, and forgets those that are not needed to get back to the horizon.
func note_snapshot(snapshot: Dictionary, horizon: int) -> void:
	snapshots.append(snapshot)
	while snapshots.size() > 1 and snapshots[1].ticks <= horizon:
		snapshots.pop_front()


func orders_at(tick: int) -> Array[Dictionary]:
	return orders.slice(_first_from(tick), _first_from(tick + 1))


## Forgets all that happened from a moment on, and returns the last snapshot that is left.
func cut(tick: int) -> Dictionary:
	orders.resize(_first_from(tick))
	while snapshots.size() > 1 and snapshots.back().ticks > tick:
		snapshots.pop_back()
	return snapshots.back()


func capture() -> Dictionary:
	return {"orders": orders.duplicate(), "snapshots": snapshots.duplicate()}


func restore(state: Dictionary) -> void:
	orders.assign(state.orders.duplicate())
	snapshots.assign(state.snapshots.duplicate())


func _first_from(tick: int) -> int:
	return orders.bsearch_custom({"tick": tick}, _is_earlier)


func _is_earlier(a: Dictionary, b: Dictionary) -> bool:
	return a.tick < b.tick
