class_name GadgetField
extends Node3D
## Every crate, rocket and slick of one race. What a car holds or wears is kept by the car.

const CRATE := preload("res://gadgets/crate.tscn")
const ROCKET := preload("res://gadgets/rocket.tscn")
const SLICK := preload("res://gadgets/slick.tscn")
## The side of each crate in a row.
const ROW: Dictionary[Gadget.Kind, float] = {
	Gadget.Kind.ROCKET: -4.0, Gadget.Kind.SHIELD: 0.0, Gadget.Kind.OIL: 4.0
}

## Whether this race has gadgets, whatever the setting has become since it started.
var is_on := false
## The times that the player's gadgets have spun another car.
var hits := 0
var crates: Array[Crate] = []
var rockets: Array[Rocket] = []
var slicks: Array[Slick] = []

var _race: Race
var _time := 0.0


func attach(race: Race) -> void:
	_race = race


func reset(has_gadgets: bool) -> void:
	is_on = has_gadgets
	hits = 0
	_time = 0.0
	_clear(crates)
	_clear(rockets)
	_clear(slicks)
	if is_on:
		for distance in _race.circuit.crate_rows:
			for kind in ROW:
				_add_crate(kind, distance)
	animate(0.0)


func tick(delta: float) -> void:
	if not is_on:
		return
	for car in _race.field:
		if car.timing.has_finished:
			car.disarm()
		elif car.gadget != Gadget.Kind.NONE and not car.is_spinning() and car.driver.wants_to_use_gadget():
			_use(car)
	for rocket: Rocket in rockets.duplicate():
		_fly(rocket, delta)
	for slick: Slick in slicks.duplicate():
		_lie_in_wait(slick, delta)
	for crate in crates:
		crate.tick(_race.field, delta)


## Unlike tick(), this goes on during the countdown.
func animate(delta: float) -> void:
	_time += delta
	for crate in crates:
		crate.pose(_time)


## The car that a rocket of `user` would pick from that distance, or null.
func pick_target(user: Car, from: float) -> Car:
	var nearest: Car
	var least := Rocket.RANGE
	for car in _race.field:
		var lead := _race.track.course.gap(from, car.distance)
		if car != user and not car.timing.has_finished and lead > 0.0 and lead <= least:
			nearest = car
			least = lead
	return nearest


func is_after(car: Car) -> bool:
	for rocket in rockets:
		if rocket.target == car:
			return true
	return false


func set_frozen(is_frozen: bool) -> void:
	for rocket in rockets:
		rocket.set_frozen(is_frozen)


func capture() -> Dictionary:
	var state := {"hits": hits, "time": _time, "crates": [], "rockets": [], "slicks": []}
	for crate in crates:
		state.crates.append(crate.gone_left)
	for rocket in rockets:
		var target := rocket.target.get_index() if rocket.target else -1
		state.rockets.append([rocket.user.get_index(), target, rocket.capture()])
	for slick in slicks:
		state.slicks.append([slick.user.get_index(), slick.capture()])
	return state


func restore(state: Dictionary) -> void:
	var field := _race.field
	hits = state.hits
	_time = state.time
	for index in crates.size():
		crates[index].gone_left = state.crates[index]
	_clear(rockets)
	for kept: Array in state.rockets:
		var rocket := _make_rocket(field[kept[0]], field[kept[1]] if kept[1] >= 0 else null)
		rocket.restore(kept[2])
		add_child(rocket, true)
	_clear(slicks)
	for kept: Array in state.slicks:
		var slick := _make_slick(field[kept[0]])
		slick.restore(kept[1])
		add_child(slick, true)
	animate(0.0)


func _use(car: Car) -> void:
	match car.spend_gadget():
		Gadget.Kind.ROCKET:
			var rocket := _make_rocket(car, pick_target(car, car.distance))
			rocket.launch()
			add_child(rocket, true)
		Gadget.Kind.SHIELD:
			car.shield_left = Car.SHIELD_TIME
		Gadget.Kind.OIL:
			_spill(car)


func _spill(car: Car) -> void:
	var track := _race.track
	var spot := Slick.spot_behind(car)
	# Oil with no road at all under it is lost down the canyon.
	if track.chasm and absf(track.chasm.nearest_road(track.course, spot.x) - spot.x) >= Slick.RADIUS:
		return
	var slick := _make_slick(car)
	slick.distance = spot.x
	slick.side = spot.y
	add_child(slick, true)


func _fly(rocket: Rocket, delta: float) -> void:
	if rocket.target and rocket.target.timing.has_finished:
		rocket.target = pick_target(rocket.user, rocket.distance)
	rocket.tick(delta)
	if rocket.has_arrived():
		if rocket.target:
			_strike(rocket.target, rocket.user)
		_remove(rocket, rockets)


func _lie_in_wait(slick: Slick, delta: float) -> void:
	for car in _race.field:
		if slick.catches(car) and car.can_be_hit():
			_strike(car, slick.user)
			_remove(slick, slicks)
			return
	slick.age += delta
	if slick.age > Slick.LIFETIME:
		_remove(slick, slicks)


func _strike(car: Car, user: Car) -> void:
	if car.take_hit() and user == _race.player and car != user:
		hits += 1


func _add_crate(kind: Gadget.Kind, distance: float) -> void:
	var crate: Crate = CRATE.instantiate()
	crate.kind = kind
	crate.distance = distance
	crate.side = ROW[kind]
	crate.position = _race.track.course.point_at(distance, crate.side)
	crate.rotation.y = _race.track.course.heading_at(distance)
	crates.append(crate)
	add_child(crate, true)


func _make_rocket(user: Car, target: Car) -> Rocket:
	var rocket: Rocket = ROCKET.instantiate()
	rocket.track = _race.track
	rocket.user = user
	rocket.target = target
	rockets.append(rocket)
	return rocket


func _make_slick(user: Car) -> Slick:
	var slick: Slick = SLICK.instantiate()
	slick.track = _race.track
	slick.user = user
	slicks.append(slick)
	return slick


func _remove(thing: Node, from: Array) -> void:
	from.erase(thing)
	remove_child(thing)
	thing.queue_free()


func _clear(things: Array) -> void:
	while things:
		_remove(things.back(), things)
