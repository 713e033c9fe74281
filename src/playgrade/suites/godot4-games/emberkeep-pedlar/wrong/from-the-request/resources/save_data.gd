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
## What the levels' Memory components have recorded.
@export var facts := PackedStringArray()
## The ids of the lasting wares that have been bought.
@export var owned := PackedStringArray()


## Returns null for a damaged file, or one of another version.
static func from_dictionary(source: Dictionary) -> SaveData:
	if source.get("version") != VERSION or not source.has_all(["level", "entrance", "facts"]):
		return null
	var data := SaveData.new()
	for count in COUNTS:
		if not (source.get(count) is float or source.get(count) is int):
			return null
		data.set(count, int(source[count]))
	data.level = source["level"]
	data.entrance = source["entrance"]
	data.facts = PackedStringArray(source["facts"])
	data.owned = PackedStringArray(source.get("owned", []))
	return data


func to_dictionary() -> Dictionary:
	var result := {"version": VERSION, "level": level, "entrance": entrance, "facts": facts}
	result["owned"] = owned
	for count in COUNTS:
		result[count] = get(count)
	return result
