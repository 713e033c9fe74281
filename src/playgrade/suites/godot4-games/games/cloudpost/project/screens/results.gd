extends Screen
## Shown over a round that has just been finished.

var _index := 0


func present(finished: Round, is_record: bool) -> void:
	_index = finished.index
	var par: float = Atlas.ROUNDS[_index].par
	%Time.text = "TIME " + Atlas.spell_time(finished.time)
	%Falls.text = "FALLS %d" % finished.falls
	%Stamps.text = "STAMPS %d/%d" % [app.postbag.stamps_in(_index), Atlas.STAMPS_A_ROUND]
	%Par.text = "FIRST CLASS!" if finished.time <= par else "PAR " + Atlas.spell_time(par)
	%Record.visible = is_record


func _on_next() -> void:
	if Atlas.is_last(_index):
		app.show_ending()
	else:
		app.start_round(Atlas.ROUNDS[_index + 1].id)


func _on_again() -> void:
	app.start_round(Atlas.ROUNDS[_index].id)
