extends Node
## All that is remembered between sittings: medals, totals, personal bests and the meet under way.

const PATH := "user://club.json"

var medals: Array[int] = [Medal.NONE, Medal.NONE, Medal.NONE]
var totals: Array[int] = [0, 0, 0]
var bests: Array[float] = []
var campaign: Campaign


func _ready() -> void:
	bests.resize(Season.PROGRAMME.size())
	if not FileAccess.file_exists(PATH):
		return
	var data: Variant = JSON.parse_string(FileAccess.get_file_as_string(PATH))
	if data is Dictionary:
		_read(data)


func is_open(tier: int) -> bool:
	return tier == 0 or medals[tier - 1] >= Medal.SILVER


func highest_open() -> int:
	return range(Season.MEETS.size()).filter(is_open).max()


func enter(tier: int) -> void:
	campaign = Campaign.new()
	campaign.tier = tier
	save()


## Books a finished event. True if the mark is a personal best.
func book(entry: Entry, mark: float) -> bool:
	var is_best := entry.discipline.beats(mark, bests[entry.slot])
	if is_best:
		bests[entry.slot] = mark
	if not entry.is_practice:
		campaign.marks.append(mark)
		campaign.card.clear()
		if campaign.is_over():
			_close_campaign()
	save()
	return is_best


func note(card: Array) -> void:
	campaign.card.assign(card)
	save()


func save() -> void:
	var data := {"medals": medals, "totals": totals, "bests": bests}
	if campaign:
		data["campaign"] = campaign.to_data()
	var file := FileAccess.open(PATH, FileAccess.WRITE)
	if file:
		file.store_string(JSON.stringify(data))


func _close_campaign() -> void:
	var tier := campaign.tier
	medals[tier] = maxi(medals[tier], Medal.won_in(campaign))
	totals[tier] = maxi(totals[tier], Standings.total(campaign.marks))
	campaign = null


func _read(data: Dictionary) -> void:
	medals.assign(data.get("medals", medals.duplicate()))
	totals.assign(data.get("totals", totals.duplicate()))
	for tier in mini(int(data.get("meets_won", 0)), medals.size()):
		medals[tier] = Medal.GOLD
	var saved: Array = data.get("bests", [])
	for slot in mini(saved.size(), bests.size()):
		bests[slot] = saved[slot]
	if data.get("campaign") is Dictionary:
		campaign = Campaign.from_data(data["campaign"])
