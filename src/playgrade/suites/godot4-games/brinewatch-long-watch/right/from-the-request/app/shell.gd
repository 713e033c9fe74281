class_name Shell
extends Node
## The main scene. It shows one screen at a time.

const TITLE := "res://screens/title.tscn"
const CHART := "res://screens/chart.tscn"
const ALMANAC := "res://screens/almanac.tscn"
const BATTLE := "res://battle/battle.tscn"

var screen: Node

@onready var pointer: Pointer = $Pointer
@onready var _curtain: AnimationPlayer = $Curtain/Player


static func of(node: Node) -> Shell:
	return node.get_tree().get_first_node_in_group(&"shell")


func _ready() -> void:
	show_title()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST and screen is Battle:
		screen.save()


func show_title() -> void:
	_swap.call_deferred(_make(TITLE))


func show_chart() -> void:
	_swap.call_deferred(_make(CHART))


func show_almanac() -> void:
	_swap.call_deferred(_make(ALMANAC))


func show_battle(coast_index: int) -> void:
	var battle := _make(BATTLE)
	battle.coast_index = coast_index
	_swap.call_deferred(battle)


func continue_battle() -> void:
	var record := SavedBattle.read()
	if not record.is_empty():
		_show_record(record, Battle.Start.CONTINUED)


## Plays a finished battle again, from its Battle.record().
func show_replay(record: Dictionary) -> void:
	_show_record(record, Battle.Start.REPLAYED)


func _show_record(record: Dictionary, start: Battle.Start) -> void:
	var battle := _make(BATTLE)
	battle.prepare(record, start)
	_swap.call_deferred(battle)


func _make(path: String) -> Node:
	return (load(path) as PackedScene).instantiate()


func _swap(next: Node) -> void:
	if screen:
		remove_child(screen)
		screen.queue_free()
	get_tree().paused = false
	screen = next
	add_child(screen)
	_curtain.stop()
	_curtain.play(&"lift")
