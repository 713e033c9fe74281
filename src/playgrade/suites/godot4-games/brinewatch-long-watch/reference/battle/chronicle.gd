class_name Chronicle
extends Node
## The battle's past: every deed with its tick, and recent snapshots. Nothing is random, so any
## moment can be had again by repeating the deeds since a snapshot.

const TURNS := 3
const TURN_TICKS := 600
const SNAPSHOT_TICKS := 120

## Ticks since the battle began.
var clock := 0
var turns_left := TURNS
var is_replay := false

var _deeds: Array = []
var _done := 0
var _snapshots := {}

@onready var _battle: Battle = get_parent()


## Begins afresh, or from what `save`, `turned_back` or `replay` gave.
func open(page: Dictionary) -> void:
	is_replay = page.get("is_replay", false)
	_deeds = page.get("deeds", [])
	if not page.has("snapshot"):
		_snapshots[0] = Snapshot.take(_battle)
		return
	Snapshot.restore(_battle, page.snapshot)
	clock = page.clock
	turns_left = page.turns_left
	_snapshots = page.snapshots
	_done = page.done
	_battle.hurry_to(page.get("until", clock))
	_battle.speed = page.speed


## Does one of the Deeds, and writes it down.
func enact(deed: StringName, arguments := []) -> void:
	_deeds.append({"clock": clock, "deed": deed, "arguments": arguments})
	repeat_deeds()


func repeat_deeds() -> void:
	while _done < _deeds.size() and _deeds[_done].clock <= clock:
		_battle.deeds.callv(_deeds[_done].deed, _deeds[_done].arguments)
		_done += 1


func tick() -> void:
	clock += 1
	if clock % SNAPSHOT_TICKS == 0 and not is_replay:
		_snapshots[clock] = Snapshot.take(_battle)
		_snapshots.erase(clock - TURNS * TURN_TICKS - 2 * SNAPSHOT_TICKS)


func can_turn_back() -> bool:
	var is_won := _battle.is_over and _battle.ledger.lives > 0
	return turns_left > 0 and not is_replay and not is_won


func save() -> Dictionary:
	var page := _page(Snapshot.take(_battle), clock, _deeds)
	return page.merged({"done": _done, "is_paused": true})


func turned_back() -> Dictionary:
	var until := maxi(clock - TURN_TICKS, 0)
	var from := until - until % SNAPSHOT_TICKS
	var page := _page(_snapshots[from], from, _deeds_before(until))
	page.turns_left -= 1
	return page.merged({"done": _deeds_before(from).size(), "until": until})


func replay() -> Dictionary:
	return {"coast": _battle.coast_index, "deeds": _deeds, "is_replay": true}


func _deeds_before(moment: int) -> Array:
	return _deeds.filter(func(entry: Dictionary) -> bool: return entry.clock < moment)


func _page(snapshot: Dictionary, moment: int, deeds: Array) -> Dictionary:
	return {
		"coast": _battle.coast_index,
		"speed": _battle.speed,
		"snapshot": snapshot,
		"clock": moment,
		"deeds": deeds,
		"snapshots": _snapshots,
		"turns_left": turns_left,
	}
