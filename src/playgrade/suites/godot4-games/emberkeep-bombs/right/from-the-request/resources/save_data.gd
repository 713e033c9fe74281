class_name SaveData
extends Resource
## Everything that an adventure remembers.

const VERSION := 1
const COUNTS: Array[String] = ["health", "max_health", "keys", "gold", "slain"]

@export var level := &"gatehouse"
@export var entrance := &"Start"
@export var health := 8
@export var max_health := 8
@export var keys := 0
@export var gold := 0
@export var slain := 0
@export var bombs := 0
## Whether a bomb has ever been picked up.
@export var found_bombs := false
## What the levels' Memory components have recorded.
@export var facts := PackedStringArray()


## Returns null for a damaged file, or one of another version.
static func from_dictionary(source: Dictionary) -> SaveData:
	if source.get("version") != VERSION or not source.has_all(["level", "entrance", "facts"]):
		return null
	var data := SaveData.new()
	for count in COUNTS:
		if not source.get(count) is float:
			return null
		data.set(count, int(source[count]))
	data.level = source["level"]
	data.entrance = source["entrance"]
	data.facts = PackedStringArray(source["facts"])
	# Saves from before there were bombs have neither of these.
	if source.get("bombs") is float:
		data.bombs = maxi(int(source["bombs"]), 0)
	if source.get("found_bombs") is bool:
		data.found_bombs = source["found_bombs"]
	return data


func to_dictionary() -> Dictionary:
	var result := {"version": VERSION, "level": level, "entrance": entrance, "facts": facts}
	for count in COUNTS:
		result[count] = get(count)
	result["bombs"] = bombs
	result["found_bombs"] = found_bombs
	return result
