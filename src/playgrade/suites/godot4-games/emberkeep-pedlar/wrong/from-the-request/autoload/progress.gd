extends Node
## The adventure in hand, and the copy of it on disk.

const PATH := "user://adventure.json"
const SUSPENSION_PATH := "user://suspended.dat"
## Raise this whenever what a Recorder records changes: an older suspension is then passed over.
const SUSPENSION_VERSION := 1
## Where the playtest build kept purchases, and the ids that it gave them.
const PLAYTEST_KIT_PATH := "user://kit.cfg"
const PLAYTEST_IDS := {"boomerang": "boomerang", "whetstone": "whetstone", "whet_stone": "whetstone"}

var state := SaveData.new()


func _ready() -> void:
	Events.item_collected.connect(_on_item_collected)
	Events.health_changed.connect(_on_health_changed)
	Events.monster_died.connect(_on_monster_died)


func begin() -> void:
	state = SaveData.new()
	discard_suspension()


func has_save() -> bool:
	return _read() != null


func save() -> void:
	var file := FileAccess.open(PATH, FileAccess.WRITE)
	if file == null:
		push_warning("Could not save: %s" % error_string(FileAccess.get_open_error()))
		return
	file.store_string(JSON.stringify(state.to_dictionary(), "\t"))


## Throws away everything since the last save.
func restore() -> void:
	var saved := _read()
	state = saved if saved else SaveData.new()


## Keeps a game in mid-play, apart from the save. Returns whether it could.
func suspend(play: Dictionary) -> bool:
	var file := FileAccess.open_compressed(
		SUSPENSION_PATH, FileAccess.WRITE, FileAccess.COMPRESSION_ZSTD
	)
	if file == null:
		push_warning("Could not suspend: %s" % error_string(FileAccess.get_open_error()))
		return false
	file.store_var({"version": SUSPENSION_VERSION, "state": state.to_dictionary(), "play": play})
	file.close()
	return has_suspension()


func has_suspension() -> bool:
	return not _read_suspension().is_empty()


## Takes up the suspended adventure, and returns the play that was kept with it; empty if none.
func restore_suspension() -> Dictionary:
	var suspension := _read_suspension()
	if suspension.is_empty():
		return {}
	state = SaveData.from_dictionary(suspension["state"])
	return suspension["play"]


func discard_suspension() -> void:
	if FileAccess.file_exists(SUSPENSION_PATH):
		DirAccess.remove_absolute(SUSPENSION_PATH)


func owns(id: StringName) -> bool:
	return String(id) in state.owned


## Pays for a ware, and keeps it if it lasts. Returns whether there was gold enough.
func buy(ware: Ware) -> bool:
	if state.gold < ware.price:
		return false
	state.gold -= ware.price
	if ware.lasting:
		state.owned.append(ware.id)
	Events.inventory_changed.emit()
	return true


func remember(fact: String) -> void:
	if not remembers(fact):
		state.facts.append(fact)


func remembers(fact: String) -> bool:
	return fact in state.facts


func spend_key() -> bool:
	if state.keys == 0:
		return false
	state.keys -= 1
	Events.inventory_changed.emit()
	return true


func _read() -> SaveData:
	if not FileAccess.file_exists(PATH):
		return null
	var json := JSON.new()
	if json.parse(FileAccess.get_file_as_string(PATH)) != OK or not json.data is Dictionary:
		return null
	var saved := SaveData.from_dictionary(json.data)
	if saved and not json.data.has("owned"):
		saved.owned = _read_playtest_kit()
	return saved


## Only a save from the playtest build needs this: every later one lists its own purchases.
func _read_playtest_kit() -> PackedStringArray:
	var owned := PackedStringArray()
	var kit := ConfigFile.new()
	if not FileAccess.file_exists(PLAYTEST_KIT_PATH) or kit.load(PLAYTEST_KIT_PATH) != OK:
		return owned
	for old_id: String in PLAYTEST_IDS:
		if kit.get_value("owned", old_id, false) and PLAYTEST_IDS[old_id] not in owned:
			owned.append(PLAYTEST_IDS[old_id])
	return owned


func _read_suspension() -> Dictionary:
	if not FileAccess.file_exists(SUSPENSION_PATH):
		return {}
	var file := FileAccess.open_compressed(
		SUSPENSION_PATH, FileAccess.READ, FileAccess.COMPRESSION_ZSTD
	)
	var content: Variant = file.get_var() if file else null
	if content is Dictionary and content.get("version") == SUSPENSION_VERSION:
		return content
	return {}


func _on_item_collected(item: Item) -> void:
	match item.kind:
		Item.Kind.KEY:
			state.keys += item.amount
		Item.Kind.GOLD:
			state.gold += item.amount
		Item.Kind.EMBER:
			Events.quest_completed.emit()
	Events.inventory_changed.emit()


func _on_health_changed(current: int, maximum: int) -> void:
	state.health = current
	state.max_health = maximum


func _on_monster_died(_monster: Node2D) -> void:
	state.slain += 1
