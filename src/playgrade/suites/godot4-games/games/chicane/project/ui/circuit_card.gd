class_name CircuitCard
extends PanelContainer
## One circuit on the screen where they are chosen.

signal chosen


func describe(circuit: Circuit, profile: Profile, is_open: bool) -> void:
	%Picture.texture = circuit.card
	%Picture.modulate = Color.WHITE if is_open else Color(0.4, 0.4, 0.5)
	%Blurb.text = circuit.blurb
	%Medal.text = Words.medal(profile.best_place(circuit.id)) if is_open else "LOCKED"
	%Record.text = "RECORD " + Words.time(profile.best_lap(circuit.id))
	%Choose.text = circuit.title
	%Choose.disabled = not is_open
	%Choose.pressed.connect(chosen.emit)
