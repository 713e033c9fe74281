extends Node
## The adventure in hand, and the copy of it on disk.

const PATH := "user://adventure.json"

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


func owns(id: StringName) -> bool:
	return String(id) in state.wares


func buy(ware: Ware) -> void:
	state.gold -= ware.price
	if ware.lasting:
		state.wares.append(ware.id)
	Events.ware_bought.emit(ware)
	Events.inventory_changed.emit()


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
	return SaveData.from_dictionary(json.data)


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
