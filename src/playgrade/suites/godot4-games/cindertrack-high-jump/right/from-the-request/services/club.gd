extends Node
## All that is remembered between sittings: meets won, personal bests and their ghosts, and the
## meet under way.

const PATH := "user://club.json"
const DRAFT := "user://club.json.new"

var meets_won := 0
var bests: Array[float] = []
var campaign: Campaign
## Parcels, by the name of the event.
var _ghosts := {}


func _ready() -> void:
	bests.resize(Season.PROGRAMME.size())
	if not FileAccess.file_exists(PATH):
		return
	var data: Variant = JSON.parse_string(FileAccess.get_file_as_string(PATH))
	if data is Dictionary:
		_read(data)


func is_open(tier: int) -> bool:
	return tier <= meets_won


func highest_open() -> int:
	return mini(meets_won, Season.MEETS.size() - 1)


func enter(tier: int) -> void:
	campaign = Campaign.new()
	campaign.tier = tier
	save()


## Books a finished event. True if the mark is a personal best.
func book(entry: Entry, mark: float, tape: Tape) -> bool:
	var is_best := entry.discipline.beats(mark, bests[entry.slot])
	if is_best:
		bests[entry.slot] = mark
		_ghosts[Season.PROGRAMME[entry.slot]] = Parcel.pack(tape.ghost_shots())
	if not entry.is_practice:
		campaign.marks[entry.slot] = mark
		campaign.moment = ""
		if campaign.is_over():
			_close_campaign()
	save()
	return is_best


## The shots of the personal best in that event. Empty if it has no ghost.
func ghost(slot: int) -> Array:
	return Parcel.unpack(_ghosts.get(Season.PROGRAMME[slot], ""), [])


## Keeps the moment at which the meet's event stands.
func remember(moment: Dictionary) -> void:
	campaign.moment = Parcel.pack(moment)
	save()


## Empty if he left the meet between events.
func recall() -> Dictionary:
	return Parcel.unpack(campaign.moment, {})


func forget() -> void:
	campaign.moment = ""
	save()


func save() -> void:
	var named := {}
	for slot in bests.size():
		named[Season.PROGRAMME[slot]] = bests[slot]
	var data := {"meets_won": meets_won, "bests": named, "ghosts": _ghosts}
	if campaign:
		data["campaign"] = campaign.to_data()
	# The old file stands until the new one is whole.
	var file := FileAccess.open(DRAFT, FileAccess.WRITE)
	if file and file.store_string(JSON.stringify(data)):
		file.close()
		DirAccess.rename_absolute(DRAFT, PATH)


func _close_campaign() -> void:
	if not campaign.is_lost():
		meets_won = maxi(meets_won, campaign.tier + 1)
	campaign = null


func _read(data: Dictionary) -> void:
	meets_won = int(data.get("meets_won", 0))
	var saved := Season.by_slot(data.get("bests", {}))
	for slot in saved:
		bests[slot] = saved[slot]
	_ghosts = data.get("ghosts", {})
	if data.get("campaign") is Dictionary:
		campaign = Campaign.from_data(data["campaign"])
