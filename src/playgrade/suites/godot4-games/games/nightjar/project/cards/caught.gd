extends Card


func fill() -> void:
	var has_called := not Dossier.last_call().is_empty()
	%Note.text = "Back to your last call." if has_called else "A telephone saves your place."


func _on_try_again() -> void:
	main.try_again()
