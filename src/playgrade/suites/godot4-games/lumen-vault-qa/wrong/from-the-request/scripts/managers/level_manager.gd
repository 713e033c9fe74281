class_name LevelManager
extends Node3D
## The root of every chamber. Keeps its clock, flames, sparks and return point.

signal flames_changed(flames: int)
signal sparks_changed(found: int, total: int)
signal player_lost
signal player_returned
signal announced(text: String)

const MAX_FLAMES := 3
const RETURN_DELAY := 0.7

@export var chamber_index := 0
@export_multiline var motto := ""
@export var player_path: NodePath
@export var exit_path: NodePath
## Whatever falls below this height is out of the vault.
@export var void_height := -8.0

var flames := MAX_FLAMES
var sparks_found := 0
var sparks_total := 0
var elapsed := 0.0
## Whether the chamber was restored from a bookmark, rather than begun afresh.
var resumed := false

var _return_point: Transform3D
var _waystone: Waystone
var _return_in := 0.0

@onready var player: Player = get_node(player_path)


func _ready() -> void:
	_return_point = player.global_transform
	player.died.connect(_on_player_died)
	var exit: ExitPortal = get_node(exit_path)
	exit.reached.connect(_on_exit_reached)
	for spark: Spark in _members(&"sparks"):
		spark.reached.connect(_on_spark_reached)
		sparks_total += 1
	for waystone: Waystone in _members(&"waystones"):
		waystone.reached.connect(_on_waystone_reached.bind(waystone))
	GameManager.register_level(self)


func _physics_process(delta: float) -> void:
	elapsed += delta
	_sweep_the_void()
	if _return_in > 0.0:
		_return_in -= delta
		if _return_in <= 0.0:
			_finish_death()


## The hourglass lever with the least time left, or null when none is running.
func running_timer() -> TimedLever:
	var soonest: TimedLever = null
	for lever: TimedLever in _members(&"timed_levers"):
		if lever.active and (soonest == null or lever.time_left() < soonest.time_left()):
			soonest = lever
	return soonest


## Seconds since the keeper lost a flame, while they have yet to return.
func time_lost() -> float:
	return RETURN_DELAY - _return_in


func has_announced() -> bool:
	return _waystone != null or sparks_found == sparks_total


func capture_state() -> Dictionary:
	return {
		"flames": flames,
		"sparks": sparks_found,
		"elapsed": elapsed,
		"return_in": _return_in,
		"waystone": get_path_to(_waystone) if _waystone != null else NodePath(),
	}


func restore_state(state: Dictionary) -> void:
	resumed = true
	flames = state.flames
	sparks_found = state.sparks
	elapsed = state.elapsed
	_return_in = state.return_in
	var waystone := get_node_or_null(state.waystone) as Waystone
	if waystone != null:
		_light_waystone(waystone)


func _members(group: StringName) -> Array[Node]:
	return get_tree().get_nodes_in_group(group).filter(is_ancestor_of)


func _sweep_the_void() -> void:
	if player.global_position.y < void_height:
		player.die()
	for cube: Cube in _members(&"cubes"):
		if cube.global_position.y < void_height:
			cube.dissolve()


func _finish_death() -> void:
	if flames <= 0:
		GameManager.fail_chamber()
		return
	player.revive(_return_point)
	player_returned.emit()


func _on_player_died() -> void:
	flames -= 1
	_return_in = RETURN_DELAY
	flames_changed.emit(flames)
	player_lost.emit()


func _on_spark_reached() -> void:
	sparks_found += 1
	sparks_changed.emit(sparks_found, sparks_total)
	if sparks_found == sparks_total:
		announced.emit("Every spark here is found")


func _on_waystone_reached(waystone: Waystone) -> void:
	if waystone == _waystone:
		return
	_light_waystone(waystone)
	announced.emit("Waystone lit")


func _light_waystone(waystone: Waystone) -> void:
	if _waystone != null:
		_waystone.set_lit(false)
	_waystone = waystone
	_waystone.set_lit(true)
	_return_point = waystone.return_point()


func _on_exit_reached() -> void:
	GameManager.clear_chamber(elapsed, sparks_found)
