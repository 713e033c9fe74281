extends Race
## A race with ten things in the way. Hitting one costs half of the runner's speed.

const HOP_TIME := 0.5
const HOP_HEIGHT := 0.7
const STUMBLE := 0.5

var _hop: Flight
var _knocked := 0

@onready var _hurdles := $Hurdles.get_children()


func _on_action() -> void:
	if phase == Phase.RUNNING and not _hop:
		_hop = Flight.new(player.metres, stride.speed * HOP_TIME, HOP_HEIGHT, HOP_TIME)
		player.pose(&"hurdle")
		Tannoy.play("whoosh", 1.4)


func _looks() -> Dictionary:
	var parts := super()
	for hurdle: Hurdle in _hurdles:
		parts[String(hurdle.name)] = [hurdle, "down_for"]
	return parts


func _workings() -> Dictionary:
	return super().merged(Snapshot.parts("", self, ["_hop", "_knocked"]))


func _move_player(delta: float) -> void:
	var before := player.metres
	if _hop:
		_hop.advance(delta)
		player.fly(_hop)
		if _hop.has_landed():
			_hop = null
	else:
		run_player(delta)
	for hurdle: Hurdle in _hurdles:
		hurdle.advance(delta)
		if before < hurdle.metres and player.metres >= hurdle.metres:
			_cross(hurdle)


func _cross(hurdle: Hurdle) -> void:
	if player.lift >= Hurdle.CLEARANCE:
		return
	hurdle.knock()
	stride.speed *= STUMBLE
	player.kick_up_dust()
	_knocked += 1
	board.show_note("HURDLES DOWN %d" % _knocked)


func _obstacles() -> Array[float]:
	var places: Array[float] = []
	for hurdle: Hurdle in _hurdles:
		places.append(hurdle.metres)
	return places
