extends Screen


func _fill() -> void:
	var total := 0.0
	for time: float in app.postbag.best:
		total += time
	var found := app.postbag.all_stamps()
	%Total.text = "BEST TIMES " + Atlas.spell_time(total)
	%Stamps.text = "STAMPS %d/%d" % [found, Atlas.all_stamps()]
	var is_full := found == Atlas.all_stamps()
	%Verdict.text = "A FULL ALBUM!" if is_full else "SOME STAMPS ARE STILL OUT THERE."
