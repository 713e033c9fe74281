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


func _use(car: Car) -> void:
	match car.use_gadget():
		Gadget.Kind.ROCKET:
			var rocket: Rocket = ROCKET.instantiate()
			rocket.launch(car, Rocket.pick(car, _race.field))
			_rockets.add_child(rocket, true)
		Gadget.Kind.SHIELD:
			car.shield_left = Car.SHIELD_TIME
		Gadget.Kind.OIL:
			var slick: Slick = SLICK.instantiate()
			_slicks.add_child(slick, true)
			slick.drop(car)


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


func _burst_at(point: Vector3) -> void:
	var burst: Burst = BURST.instantiate()
	burst.position = point
	_bursts.add_child(burst, true)


func _discard(thing: Node) -> void:
	thing.get_parent().remove_child(thing)
	thing.queue_free()
