class_name Armoury
extends Node3D
## Every gadget in a race.

const CRATE := preload("res://gadgets/crate.tscn")
const ROCKET := preload("res://gadgets/rocket.tscn")
const SLICK := preload("res://gadgets/slick.tscn")
const LANES := {Kit.Gadget.ROCKET: -4.0, Kit.Gadget.SHIELD: 0.0, Kit.Gadget.OIL: 4.0}
const RIVAL_DELAY := 1.5
const DROP_BEHIND := 4.0

var is_on := false

var _race: Race
var _course: Course
var _crates: Array[Crate] = []
var _rockets: Array[Rocket] = []
var _slicks: Array[Slick] = []


func reset(race: Race, switched_on: bool) -> void:
	_race = race
	_course = race.track.course
	is_on = switched_on
	for thing: Node in $Sounds.get_children() + _crates + _rockets + _slicks:
		thing.queue_free()
	_crates.clear()
	_rockets.clear()
	_slicks.clear()
	for car in race.field:
		car.kit = Kit.new()
	if is_on:
		for row in race.circuit.crate_rows:
			_lay_row(row)


func tick(delta: float) -> void:
	for car in _race.field:
		car.kit.tick(delta)
		if car.timing.has_finished:
			car.kit.held = Kit.Gadget.NONE
		if car.kit.held != Kit.Gadget.NONE and not car.kit.is_spinning() and _wants_to_fire(car):
			_use(car)
	for crate in _crates:
		var taker := crate.tick(_race.field, delta)
		if taker:
			_sound("pickup", taker)
	for rocket: Rocket in _rockets.duplicate():
		if rocket.fly(_course, delta):
			if rocket.target:
				_strike(rocket.target, rocket.firer)
			_rockets.erase(rocket)
			rocket.queue_free()
	for slick: Slick in _slicks.duplicate():
		_tick_slick(slick, delta)


func set_frozen(is_frozen: bool) -> void:
	for speaker: AudioStreamPlayer3D in $Sounds.get_children():
		speaker.stream_paused = is_frozen


func is_hunting(car: Car) -> bool:
	for rocket in _rockets:
		if rocket.target == car and not car.timing.has_finished:
			return true
	return false


func _lay_row(row: float) -> void:
	for gadget: Kit.Gadget in LANES:
		var crate: Crate = CRATE.instantiate()
		crate.gadget = gadget
		crate.position = _course.point_at(row, LANES[gadget])
		add_child(crate)
		_crates.append(crate)


func _wants_to_fire(car: Car) -> bool:
	if car == _race.player:
		return car.controls.fire
	if car.kit.held_for < RIVAL_DELAY:
		return false
	return car.kit.held != Kit.Gadget.ROCKET or _target_of(car) != null


func _target_of(firer: Car) -> Car:
	var nearest: Car = null
	var least := Rocket.RANGE
	for car in _race.field:
		var lead := _course.gap(firer.distance, car.distance)
		if lead > 0.0 and lead < least and not car.timing.has_finished:
			nearest = car
			least = lead
	return nearest


func _use(car: Car) -> void:
	match car.kit.held:
		Kit.Gadget.ROCKET:
			_launch(car)
		Kit.Gadget.SHIELD:
			car.kit.shield_left = Kit.SHIELD_TIME
		Kit.Gadget.OIL:
			_spill(car)
	_sound(Kit.NAMES[car.kit.held].to_lower(), car)
	car.kit.held = Kit.Gadget.NONE


func _launch(car: Car) -> void:
	var rocket: Rocket = ROCKET.instantiate()
	rocket.firer = car
	rocket.target = _target_of(car)
	rocket.distance = car.distance
	rocket.side = car.side
	add_child(rocket)
	_rockets.append(rocket)


func _spill(car: Car) -> void:
	if car.is_airborne:
		return
	var spot := _course.follow(car.position - car.forward() * DROP_BEHIND, car.distance)
	var slick: Slick = SLICK.instantiate()
	slick.dropper = car
	slick.basis = Basis.looking_at(_course.direction_at(spot.x))
	slick.position = _course.point_at(spot.x, spot.y)
	add_child(slick)
	_slicks.append(slick)


func _tick_slick(slick: Slick, delta: float) -> void:
	slick.age += delta
	var is_gone := slick.age > Slick.LIFE
	for car in _race.field:
		if not is_gone and slick.catches(car):
			is_gone = _strike(car, slick.dropper)
	if is_gone:
		_slicks.erase(slick)
		slick.queue_free()


## Returns whether the car, or its shield, took the hit.
func _strike(car: Car, by: Car) -> bool:
	if car.kit.safe_left > 0.0 or car.ghost_left > 0.0 or car.timing.has_finished:
		return false
	if car.kit.shield_left > 0.0:
		car.kit.shield_left = 0.0
		_sound("shield", car)
		return true
	car.kit.spin_left = Kit.SPIN_TIME
	car.kit.safe_left = Kit.SPIN_TIME + Kit.SAFE_TIME
	if by != car and not by.timing.has_finished:
		by.kit.hits += 1
	if car == _race.player and _race.options.value("shake"):
		_race.camera.jolt(0.5)
	_sound("spin", car)
	return true


func _sound(sound: String, at: Car) -> void:
	var speaker := AudioStreamPlayer3D.new()
	speaker.stream = load("res://sound/%s.wav" % sound)
	speaker.bus = &"Effects"
	speaker.position = at.position
	speaker.finished.connect(speaker.queue_free)
	$Sounds.add_child(speaker)
	speaker.play()
