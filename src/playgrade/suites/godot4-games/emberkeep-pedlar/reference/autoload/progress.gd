extends Node
## The adventure in hand, and the copy of it on disk.

const PATH := "user://adventure.json"
const SUSPENDED := "user://suspended.dat"

var state := SaveData.new()


func _ready() -> void:
	Events.item_collected.connect(_on_item_collected)
	Events.health_changed.connect(_on_health_changed)
	Events.monster_died.connect(_on_monster_died)


func begin() -> void:
	take_suspended()
	state = SaveData.new()


func has_save() -> bool:
	return _read() != null


func save() -> void:
	var file := FileAccess.open(PATH, FileAccess.WRITE)
	if file == null:
		push_warning("Could not save: %s" % error_string(FileAccess.get_open_error()))
		return
	file.store_string(state.to_text())


## Throws away everything since the last save.
func restore() -> void:
	var saved := _read()
	state = saved if saved else SaveData.new()


## Keeps a game in mid-play beside the save. Returns whether that worked.
func suspend(play: Dictionary) -> bool:
	var file := FileAccess.open(SUSPENDED, FileAccess.WRITE)
	return file != null and file.store_var(play)


## Returns the suspended game once, and after that an empty dictionary.
func take_suspended() -> Dictionary:
	if not FileAccess.file_exists(SUSPENDED):
		return {}
	var play: Variant = FileAccess.open(SUSPENDED, FileAccess.READ).get_var()
	DirAccess.remove_absolute(SUSPENDED)
	return play if play is Dictionary else {}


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
	return SaveData.from_text(FileAccess.get_file_as_string(PATH))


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
