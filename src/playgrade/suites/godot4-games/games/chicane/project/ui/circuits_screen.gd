extends Screen

const CARD := preload("res://ui/circuit_card.tscn")


func go_back() -> void:
	app.open("title")


func _fill() -> void:
	for index in app.circuits.size():
		var card: CircuitCard = CARD.instantiate()
		card.name = app.circuits[index].id.capitalize()
		%Cards.add_child(card)
		card.describe(app.circuits[index], app.profile, app.is_open(index))
		card.chosen.connect(app.start_race.bind(index), CONNECT_DEFERRED)
