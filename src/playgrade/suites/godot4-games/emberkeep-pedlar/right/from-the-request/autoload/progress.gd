extends Node
## The adventure in hand, and the copy of it on disk.

const PATH := "user://adventure.json"
## Where the playtest build kept purchases, apart from its save.
const PLAYTEST_KIT := "user://kit.cfg"

var state := SaveData.new()


func _ready() -> void:
	Events.item_collected.connect(_on_item_collected)
	Events.health_changed.connect(_on_health_changed)
	Events.monster_died.connect(_on_monster_died)


func begin() -> void:
	state = SaveData.new()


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


func spend_gold(amount: int) -> bool:
	if state.gold < amount:
		return false
	state.gold -= amount
	Events.inventory_changed.emit()
	return true


func acquire(id: StringName) -> void:
	if not owns(id):
		state.goods.append(id)
		Events.inventory_changed.emit()


func owns(id: StringName) -> bool:
	return String(id) in state.goods


func _read() -> SaveData:
	if not FileAccess.file_exists(PATH):
		return null
	var json := JSON.new()
	if json.parse(FileAccess.get_file_as_string(PATH)) != OK or not json.data is Dictionary:
		return null
	var saved := SaveData.from_dictionary(json.data)
	# Every save since the playtest lists its goods, even if there are none.
	if saved and not json.data.has("goods"):
		saved.goods = _read_playtest_goods()
	return saved


func _read_playtest_goods() -> PackedStringArray:
	var goods := PackedStringArray()
	var kit := ConfigFile.new()
	if FileAccess.file_exists(PLAYTEST_KIT) and kit.load(PLAYTEST_KIT) == OK and kit.has_section("owned"):
		for id in kit.get_section_keys("owned"):
			if kit.get_value("owned", id):
				goods.append(id)
	return goods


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
