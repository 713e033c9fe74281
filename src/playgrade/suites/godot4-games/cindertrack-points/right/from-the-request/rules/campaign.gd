class_name Campaign
extends RefCounted
## A meet that the player is part of the way through.

var tier := 0
## One for each event that has been scored.
var marks: Array[float] = []
## What stands of the next event, should he leave it now, and what its result page would remark.
var attempts: Array[float] = []
var remark := ""


static func from_data(data: Dictionary) -> Campaign:
	var campaign := Campaign.new()
	campaign.tier = clampi(int(data.get("tier", 0)), 0, Season.MEETS.size() - 1)
	for mark: float in data.get("marks", []):
		campaign.marks.append(mark)
	for mark: float in data.get("attempts", []):
		campaign.attempts.append(mark)
	campaign.remark = str(data.get("remark", ""))
	return campaign


func to_data() -> Dictionary:
	return {"tier": tier, "marks": marks, "attempts": attempts, "remark": remark}


func next_entry() -> Entry:
	var entry := Entry.new(tier, marks.size(), false)
	entry.target = entry.discipline.mark_worth(_points_to_lead())
	entry.attempts = attempts.duplicate()
	return entry


## Whether nothing is left of the next event but to show its result.
func awaits_result() -> bool:
	return attempts.size() >= Season.discipline(marks.size()).attempts_allowed()


func score(mark: float) -> void:
	marks.append(mark)
	attempts = []
	remark = ""


func is_over() -> bool:
	return marks.size() >= Season.PROGRAMME.size()


func total() -> int:
	return _player().total


func medal() -> int:
	for line in standings():
		if line.is_player:
			return Medal.for_place(line.place)
	return Medal.NONE


## Best first. Equal totals share the better place.
func standings() -> Array[Standing]:
	var lines := _rivals_after(marks.size())
	lines.append(_player())
	var table: Array[Standing] = []
	for line in lines:
		for other in lines:
			if other.total > line.total:
				line.place += 1
	for place in range(1, lines.size() + 1):
		for line in lines:
			if line.place == place:
				table.append(line)
	return table


func _points_to_lead() -> int:
	var top := 0
	for line in _rivals_after(marks.size() + 1):
		top = maxi(top, line.total)
	return top + 1 - total()


func _player() -> Standing:
	var line := Standing.new("YOU", PackedFloat64Array(marks))
	line.is_player = true
	return line


func _rivals_after(events: int) -> Array[Standing]:
	var lines: Array[Standing] = []
	for lane in Season.RIVALS.size():
		var rival := Season.rival(lane)
		lines.append(Standing.new(rival.surname, rival.marks[tier].slice(0, events)))
	return lines
