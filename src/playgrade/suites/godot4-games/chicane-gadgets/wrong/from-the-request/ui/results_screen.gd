extends Screen
## The race goes on behind this, so the rivals' times come in as they finish.

const OURS := Color(1.0, 0.8, 0.2)

var _next := 0


func _fill() -> void:
	var race := app.race
	var place := race.place_of(race.player)
	_next = app.circuits.find(race.circuit) + 1
	%Verdict.text = _verdict(place)
	%BestLap.text = "BEST LAP " + Words.time(race.player.timing.best_lap)
	%NewRecord.visible = race.set_record
	%Hits.visible = race.gadgets.is_on
	%NextRace.visible = _next < app.circuits.size() and app.is_open(_next)
	$Refresh.timeout.connect(_list_cars)
	$Refresh.timeout.connect(_count_hits)
	_list_cars()
	_count_hits()


func _verdict(place: int) -> String:
	if place == 1:
		return "CUP CHAMPION!" if app.is_champion() else "YOU WIN!"
	return "ON THE PODIUM" if place <= Profile.LAST_MEDAL else "OUT OF THE MEDALS"


func _list_cars() -> void:
	var order := app.race.standings()
	for index in order.size():
		var car := order[index]
		var row: Control = %Table.get_child(index)
		row.get_node("Who").text = "%s  %s" % [Words.place(index + 1), car.driver_name]
		row.get_node("Time").text = Words.time(car.timing.finish_time)
		row.modulate = OURS if car == app.race.player else Color.WHITE


## Oil that the player left behind can still catch a rival.
func _count_hits() -> void:
	if app.race.gadgets.is_on:
		%Hits.text = "HITS %d" % app.race.gadgets.hits


func _on_next_race() -> void:
	app.start_race(_next)


func _on_race_again() -> void:
	app.restart_race()


func _on_main_menu() -> void:
	app.go_home()
