class_name Gadgets
extends Node3D
## One race's crates, rockets and slicks. They have no clocks of their own: the race ticks them.

const CRATE := preload("res://gadgets/crate.tscn")
const ROCKET := preload("res://gadgets/rocket.tscn")
const SLICK := preload("res://gadgets/slick.tscn")
const BURST := preload("res://gadgets/burst.tscn")
## How far right of centre each crate of a row stands.
const ROW := {Gadget.Kind.ROCKET: -4.0, Gadget.Kind.SHIELD: 0.0, Gadget.Kind.OIL: 4.0}

## Whether this race has gadgets. It is settled at the start, whatever the setting does later.
var is_on := false

var _race: Race

@onready var _crates: Node3D = $Crates
@onready var _rockets: Node3D = $Rockets
@onready var _slicks: Node3D = $Slicks
@onready var _bursts: Node3D = $Bursts


func attach(race: Race) -> void:
	_race = race


## Clears the road, and sets the crates out if there are to be any.
func line_up(with_gadgets: bool) -> void:
	is_on = with_gadgets
	for group in get_children():
		for thing in group.get_children():
			_discard(thing)
	if not is_on:
		return
	for distance in _race.circuit.crate_rows:
		for kind: Gadget.Kind in ROW:
			var crate: Crate = CRATE.instantiate()
			_crates.add_child(crate, true)
			crate.set_out(kind, _race.track.course, distance, ROW[kind])


func tick(delta: float) -> void:
	if not is_on:
		return
	for car in _race.field:
		if car.timing.has_finished:
			car.disarm()
		elif car.can_use_gadget() and car.driver.wants_gadget(_race.field):
			_use(car)
	for burst: Burst in _bursts.get_children():
		burst.tick(delta)
		if burst.is_spent:
			_discard(burst)
	for rocket: Rocket in _rockets.get_children():
		rocket.tick(delta)
		if rocket.is_spent:
			_burst_at(rocket.position)
			_discard(rocket)
	for slick: Slick in _slicks.get_children():
		slick.tick(_race.field, delta)
		if slick.is_spent:
			_discard(slick)
	for crate: Crate in _crates.get_children():
		crate.tick(delta)
	_hand_out()


func set_frozen(is_frozen: bool) -> void:
	for rocket: Rocket in _rockets.get_children():
		rocket.set_frozen(is_frozen)


func is_rocket_after(car: Car) -> bool:
	for rocket: Rocket in _rockets.get_children():
		if rocket.target == car:
			return true
	return false


func slicks() -> Array[Node]:
	return _slicks.get_children()


func lanes_with_crates(row: float) -> Array[float]:
	var lanes: Array[float] = []
	for crate: Crate in _crates.get_children():
		if crate.row == row and crate.is_there():
			lanes.append(ROW[crate.kind])
	return lanes


## Cars are known by their place in the field, and nobody is -1.
func moment() -> Dictionary:
	var now := {"is_on": is_on, "crates": [], "rockets": [], "slicks": [], "bursts": []}
	for crate in _crates.get_children():
		now.crates.append(Moment.of(crate))
	for rocket: Rocket in _rockets.get_children():
		var target := rocket.target.get_index() if rocket.target else -1
		now.rockets.append([rocket.firer.get_index(), target, Moment.of(rocket)])
	for slick: Slick in slicks():
		now.slicks.append([slick.dropper.get_index(), Moment.of(slick)])
	for burst in _bursts.get_children():
		now.bursts.append(Moment.of(burst))
	return now


func restore(then: Dictionary) -> void:
	line_up(then.is_on)
	for crate: Crate in _crates.get_children():
		Moment.restore(crate, then.crates[crate.get_index()])
		crate.tick(0.0)
	for kept: Array in then.rockets:
		var target: Car = _race.field[kept[1]] if kept[1] >= 0 else null
		Moment.restore(_launch(_race.field[kept[0]], target), kept[2])
	for kept: Array in then.slicks:
		_new_slick().restore(_race.field[kept[0]], kept[1])
	for kept: Array in then.bursts:
		Moment.restore(_burst_at(Vector3.ZERO), kept)


func _launch(firer: Car, target: Car) -> Rocket:
	var rocket: Rocket = ROCKET.instantiate()
	rocket.launch(firer, target)
	_rockets.add_child(rocket, true)
	return rocket


func _new_slick() -> Slick:
	var slick: Slick = SLICK.instantiate()
	_slicks.add_child(slick, true)
	return slick


func _use(car: Car) -> void:
	match car.use_gadget():
		Gadget.Kind.ROCKET:
			_launch(car, Rocket.pick(car, _race.field))
		Gadget.Kind.SHIELD:
			car.shield_left = Car.SHIELD_TIME
		Gadget.Kind.OIL:
			_new_slick().drop(car)


## Nearest first, so that no car or kind of crate is favoured when several are within reach.
func _hand_out() -> void:
	var claims := []
	for car in _race.field:
		if not car.can_take_gadget():
			continue
		for crate: Crate in _crates.get_children():
			var away := crate.position.distance_to(car.position)
			if away <= Crate.REACH:
				claims.append({"away": away, "car": car, "crate": crate})
	claims.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a.away < b.away)
	for claim: Dictionary in claims:
		if claim.crate.is_there() and claim.car.can_take_gadget():
			claim.crate.give_to(claim.car)


func _burst_at(point: Vector3) -> Burst:
	var burst: Burst = BURST.instantiate()
	burst.position = point
	_bursts.add_child(burst, true)
	return burst


func _discard(thing: Node) -> void:
	thing.get_parent().remove_child(thing)
	thing.queue_free()
