extends Node
## All that is remembered between sittings: meets won, personal bests and the meet under way.

const PATH := "user://club.json"

var meets_won := 0
var bests := {}
## By slot, the packed film of each personal best that has one.
var ghosts := {}
var campaign: Campaign


func _ready() -> void:
	for slot in Season.PROGRAMME.size():
		bests[slot] = 0.0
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
func book(entry: Entry, mark: float, film: Array) -> bool:
	var is_best := entry.discipline.beats(mark, bests[entry.slot])
	if is_best:
		bests[entry.slot] = mark
		ghosts[entry.slot] = Snapshot.pack(Film.for_ghost(film))
	if not entry.is_practice:
		campaign.marks[entry.slot] = mark
		campaign.moment = ""
		if campaign.is_over():
			_close_campaign()
	save()
	return is_best


func ghost(slot: int) -> Array:
	return Snapshot.unpack(ghosts[slot]) if slot in ghosts else []


func keep_moment(moment: Dictionary) -> void:
	campaign.moment = Snapshot.pack(moment)
	save()


func save() -> void:
	var data := {"meets_won": meets_won, "bests": Season.by_name(bests)}
	data["ghosts"] = Season.by_name(ghosts)
	if campaign:
		data["campaign"] = campaign.to_data()
	var file := FileAccess.open(PATH, FileAccess.WRITE)
	if file:
		file.store_string(JSON.stringify(data))


func _close_campaign() -> void:
	if not campaign.is_lost():
		meets_won = maxi(meets_won, campaign.tier + 1)
	campaign = null


func _read(data: Dictionary) -> void:
	meets_won = int(data.get("meets_won", 0))
	bests.merge(Season.by_slot(data.get("bests", [])), true)
	ghosts = Season.by_slot(data.get("ghosts", {}))
	if data.get("campaign") is Dictionary:
		campaign = Campaign.from_data(data["campaign"])
