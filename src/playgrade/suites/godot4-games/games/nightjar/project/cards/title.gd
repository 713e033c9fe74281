extends Card


func fill() -> void:
	%Continue.visible = not Dossier.last_call().is_empty()


func _on_continue() -> void:
	main.resume_call()


func _on_jobs() -> void:
	main.deal("job_board")


func _on_quit() -> void:
	get_tree().quit()
