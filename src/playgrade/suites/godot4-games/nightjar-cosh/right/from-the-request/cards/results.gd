extends Card


func fill() -> void:
	var heist: Heist = main.heist
	var is_last := Jobs.is_last(heist.job)
	%Heading.text = "THE NIGHTJAR HAS FLOWN" if is_last else "CLEAN AWAY"
	%Time.text = "TIME " + Tally.clock(heist.tally.seconds)
	%Takings.text = "TAKINGS £%d" % heist.tally.takings
	%Spotted.text = "SPOTTED %d" % heist.tally.spotted
	%Knockouts.text = "KNOCKOUTS %d" % heist.tally.knockouts
	%BodiesFound.text = "BODIES FOUND %d" % heist.tally.bodies_found
	%Ghost.visible = heist.tally.is_ghost()
	%NextJob.visible = not is_last


func _on_next_job() -> void:
	main.begin(main.heist.job + 1)
