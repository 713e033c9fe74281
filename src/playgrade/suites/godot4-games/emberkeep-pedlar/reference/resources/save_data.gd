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
## The ids of what has been bought from the pedlar.
@export var wares := PackedStringArray()


## Returns null for damaged text, or that of another version.
static func from_text(text: String) -> SaveData:
	var json := JSON.new()
	if json.parse(text) != OK or not json.data is Dictionary:
		return null
	return from_dictionary(json.data)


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
	data.wares = PackedStringArray(source["wares"]) if source.has("wares") else _old_kit()
	return data


## Saves from the playtest build kept their purchases in a file apart.
static func _old_kit() -> PackedStringArray:
	var file := ConfigFile.new()
	if file.load("user://kit.cfg") != OK or not file.has_section("owned"):
		return PackedStringArray()
	return file.get_section_keys("owned")


func to_text() -> String:
	var result := {"version": VERSION, "level": level, "entrance": entrance, "facts": facts}
	result["wares"] = wares
	for count in COUNTS:
		result[count] = get(count)
	return JSON.stringify(result, "\t")
