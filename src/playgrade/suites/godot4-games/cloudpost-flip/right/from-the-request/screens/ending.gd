extends Screen


func _fill() -> void:
	var total := 0.0
	for time: float in app.postbag.best:
		total += time
	var found := app.postbag.all_stamps()
	%Total.text = "BEST TIMES " + Atlas.spell_time(total)
	var album := Atlas.stamps_in_all()
	%Stamps.text = "STAMPS %d/%d" % [found, album]
	%Verdict.text = "A FULL ALBUM!" if found == album else "SOME STAMPS ARE STILL OUT THERE."
