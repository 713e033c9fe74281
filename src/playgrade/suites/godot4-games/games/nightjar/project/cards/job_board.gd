extends Card


func fill() -> void:
	for job in Jobs.ALL.size():
		var button: Button = list.get_node("Job%d" % job)
		button.disabled = not Dossier.is_offered(job)
		button.text = Jobs.ALL[job].title + _best(job)
		button.pressed.connect(main.begin.bind(job))


func _best(job: int) -> String:
	var record := Dossier.record(job)
	if record.is_empty():
		return ""
	var words := "   %s   £%d" % [Tally.clock(record.seconds), record.takings]
	return words + ("   GHOST" if record.ghost else "")
