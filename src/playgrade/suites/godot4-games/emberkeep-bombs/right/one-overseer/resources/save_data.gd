class_name SaveData
extends Resource
## Everything that an adventure remembers.

const VERSION := 2
const COUNTS: Array[String] = ["health", "max_health", "keys", "gold", "slain", "powder"]

@export var level := &"gatehouse"
@export var entrance := &"Start"
@export var health := 8
@export var max_health := 8
@export var keys := 0
@export var gold := 0
@export var slain := 0
## Bombs held, or -1 before the first is found.
@export var powder := -1
## What the levels' Memory components have recorded.
@export var facts := PackedStringArray()


## Returns null for a damaged file, or one of another version.
static func from_dictionary(source: Dictionary) -> SaveData:
	if source.get("version") == 1:
		source.merge({"version": VERSION, "powder": -1.0}, true)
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
	return data


func to_dictionary() -> Dictionary:
	var result := {"version": VERSION, "level": level, "entrance": entrance, "facts": facts}
	for count in COUNTS:
		result[count] = get(count)
	return result
