class_name Route
extends RefCounted
## A guard's way to somewhere, by any wedged door that he must kick in to get there.

const KICK_SECONDS := 4.0
const KICKS_A_SECOND := 1.5

var goal := Vector2.ZERO

var _guard: Guard
var _corners := PackedVector2Array()
var _is_wanted := false
var _obstacle: Door
var _kicked := 0.0


func _init(guard: Guard) -> void:
	_guard = guard


func plot(point: Vector2) -> void:
	var plan := _guard.heist.plan
	var door: Door = null
	goal = point
	_is_wanted = true
	_corners = plan.way(_guard.position, point)
	if _guard.rank != Guard.Rank.HOUND:
		var forced := plan.way_by_force(_guard.position, point)
		for i in forced.size():
			door = plan.wedged_at(forced[i])
			if door:
				_corners = forced.slice(mini(i - 1, 1), i)
				break
	if door != _obstacle:
		_kicked = 0.0
	_obstacle = door


## A wedge has gone in or come out.
func replot() -> void:
	if _is_wanted:
		plot(goal)


func clear() -> void:
	_is_wanted = false
	_obstacle = null
	_corners.clear()


func is_under_way() -> bool:
	return not _corners.is_empty()


## True once there is no further to go.
func follow(speed: float, delta: float) -> bool:
	if is_under_way():
		_guard.turn_to(_corners[0], delta)
		_guard.position = _guard.position.move_toward(_corners[0], speed * delta)
		if _guard.position == _corners[0]:
			_corners.remove_at(0)
	elif _obstacle:
		_kick(delta)
	else:
		return true
	return false


func capture() -> Dictionary:
	return {
		"goal": goal,
		"corners": _corners.duplicate(),
		"is_wanted": _is_wanted,
		"obstacle": _obstacle.position if _obstacle else -Vector2.ONE,
		"kicked": _kicked,
	}


func restore(saved: Dictionary) -> void:
	goal = saved.goal
	_corners = saved.corners.duplicate()
	_is_wanted = saved.is_wanted
	_obstacle = _guard.heist.plan.wedged_at(saved.obstacle)
	_kicked = saved.kicked


func _kick(delta: float) -> void:
	_guard.turn_to(_obstacle.position, delta)
	var kicks := floori(_kicked * KICKS_A_SECOND)
	_kicked += delta
	if floori(_kicked * KICKS_A_SECOND) > kicks:
		_obstacle.shudder()
	if _kicked >= KICK_SECONDS:
		_obstacle.set_wedged(false)
