extends Race
## A race with ten things in the way. Hitting one costs half of the runner's speed.

const HOP_TIME := 0.5
const HOP_HEIGHT := 0.7
const STUMBLE := 0.5

var _hop: Flight
var _knocked := 0

@onready var _hurdles := $Hurdles.get_children()


func moment() -> Dictionary:
	return super().merged({"hop": _hop.to_data() if _hop else [], "knocked": _knocked})


func take_up(left: Dictionary) -> void:
	super(left)
	_hop = Flight.new().restored(left.hop) if left.hop else null
	_knocked = left.knocked


func _tick(delta: float) -> void:
	for hurdle: Hurdle in _hurdles:
		hurdle.advance(delta)
	super(delta)


func _on_action() -> void:
	if phase == Phase.RUNNING and not _hop:
		_hop = Flight.new(player.metres, stride.speed * HOP_TIME, HOP_HEIGHT, HOP_TIME)
		player.pose(&"hurdle")
		Tannoy.play("whoosh", 1.4)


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


func _shot() -> Dictionary:
	var falls := PackedFloat64Array()
	for hurdle: Hurdle in _hurdles:
		falls.append(hurdle.fall)
	return super().merged({"hurdles": falls})


func _show_shot(shot: Dictionary) -> void:
	super(shot)
	for index in _hurdles.size():
		_hurdles[index].fall = shot.hurdles[index]


func _obstacles() -> Array[float]:
	var places: Array[float] = []
	for hurdle: Hurdle in _hurdles:
		places.append(hurdle.metres)
	return places
