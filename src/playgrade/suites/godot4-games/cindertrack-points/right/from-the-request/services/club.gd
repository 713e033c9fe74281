extends Node
## All that is remembered between sittings: honours, personal bests and the meet under way.

const PATH := "user://club.json"
const DRAFT_PATH := "user://club.json.new"
const NO_TOTAL := -1

## The best medal and the best total at each meet.
var medals: Array[int] = []
var totals: Array[int] = []
var bests: Array[float] = []
var campaign: Campaign


func _ready() -> void:
	bests.resize(Season.PROGRAMME.size())
	medals.resize(Season.MEETS.size())
	totals.resize(Season.MEETS.size())
	totals.fill(NO_TOTAL)
	if not FileAccess.file_exists(PATH):
		return
	var data: Variant = JSON.parse_string(FileAccess.get_file_as_string(PATH))
	if data is Dictionary:
		_read(data)


func is_open(tier: int) -> bool:
	return tier <= highest_open()


func highest_open() -> int:
	var highest := 0
	for tier in range(1, Season.MEETS.size()):
		if Medal.opens_next_meet(medals[tier - 1]):
			highest = tier
	return highest


func enter(tier: int) -> void:
	campaign = Campaign.new()
	campaign.tier = tier
	save()


## Writes down, ahead of time, what stands if the meet's event is left from now on.
func stake(attempts: Array[float], remark: String) -> void:
	campaign.attempts = attempts.duplicate()
	campaign.remark = remark
	save()


## Books a finished event. True if the mark is a personal best.
func book(entry: Entry, mark: float) -> bool:
	var is_best := entry.discipline.beats(mark, bests[entry.slot])
	if is_best:
		bests[entry.slot] = mark
	if not entry.is_practice:
		campaign.score(mark)
		if campaign.is_over():
			_close_campaign()
	save()
	return is_best


func save() -> void:
	var data := {"medals": medals, "totals": totals, "bests": bests}
	if campaign:
		data["campaign"] = campaign.to_data()
	# Swapped in whole, so that the game may be closed at any moment.
	var file := FileAccess.open(DRAFT_PATH, FileAccess.WRITE)
	if file and file.store_string(JSON.stringify(data)):
		file.close()
		DirAccess.rename_absolute(DRAFT_PATH, PATH)


func _close_campaign() -> void:
	var tier := campaign.tier
	medals[tier] = maxi(medals[tier], campaign.medal())
	totals[tier] = maxi(totals[tier], campaign.total())
	campaign = null


func _read(data: Dictionary) -> void:
	# Files from before there were medals count the meets won instead.
	for tier in mini(int(data.get("meets_won", 0)), medals.size()):
		medals[tier] = Medal.GOLD
	var saved_medals: Array = data.get("medals", [])
	for tier in mini(saved_medals.size(), medals.size()):
		medals[tier] = clampi(int(saved_medals[tier]), Medal.NONE, Medal.GOLD)
	var saved_totals: Array = data.get("totals", [])
	for tier in mini(saved_totals.size(), totals.size()):
		totals[tier] = int(saved_totals[tier])
	var saved: Array = data.get("bests", [])
	for slot in mini(saved.size(), bests.size()):
		bests[slot] = saved[slot]
	if data.get("campaign") is Dictionary:
		campaign = Campaign.from_data(data["campaign"])
		if campaign.is_over():
			_close_campaign()
