class_name Hud
extends CanvasLayer
## Everything that is drawn over a race.

const STATE: Array[StringName] = [
	&"_banner_words",
	&"_banner_left",
	&"_call_words",
	&"_call_left",
	&"_wrong_for",
]
const BANNER_TIME := 1.0
const CALL_TIME := 0.8
const WRONG_WAY_DELAY := 0.7

var _race: Race
var _banner_words := ""
var _banner_left := 0.0
var _call_words := ""
var _call_left := 0.0
var _wrong_for := 0.0

@onready var _place: Label = %Place
@onready var _lap: Label = %Lap
@onready var _clock: Label = %Clock
@onready var _best: Label = %Best
@onready var _rewinds: Label = %Rewinds
@onready var _speed: Label = %Speed
@onready var _banner: Label = %Banner
@onready var _call: Label = %Call
@onready var _wrong_way: Label = %WrongWay
@onready var _incoming: Label = %Incoming
@onready var _slot: GadgetSlot = %Slot
@onready var _dial: Dial = %Dial
@onready var _map: Minimap = %Map


func attach(race: Race) -> void:
	_race = race
	_map.chart(race.track.course, race.field)


func clear() -> void:
	_banner_left = 0.0
	_call_left = 0.0
	_wrong_for = 0.0
	tick(0.0)


func announce(words: String) -> void:
	_banner_words = words
	_banner_left = BANNER_TIME


func show_call(words: String) -> void:
	_call_words = words
	_call_left = CALL_TIME


func tick(delta: float) -> void:
	var car := _race.player
	var laps := _race.circuit.laps
	_place.text = Words.place(_race.place_of(car))
	_lap.text = "LAP %d/%d" % [mini(car.timing.laps_done + 1, laps), laps]
	_best.text = "BEST " + Words.time(car.timing.best_lap)
	# Digits that change on every tick cannot be read.
	if delta == 0.0 or Engine.get_physics_frames() % 4 == 0:
		_clock.text = Words.time(clampf(_race.clock, 0.0, car.timing.finish_time))
		_speed.text = Words.speed(absf(car.speed), _race.options.value("miles"))
		_dial.point(absf(car.speed) / (car.spec.top_speed * Car.BOOST_GAIN), car.boost_left > 0.0)
		_map.refresh()
	_rewinds.text = "REWINDS %d" % _race.history.rewinds_left
	_banner.text = _banner_words
	_banner_left -= delta
	_banner.visible = _banner_left > 0.0
	_call.text = _call_words
	_call_left -= delta
	_call.visible = _call_left > 0.0
	_wrong_for = _wrong_for + delta if car.is_going_wrong_way() else 0.0
	_wrong_way.visible = _wrong_for > WRONG_WAY_DELAY
	_slot.show_kind(car.gadget)
	_incoming.visible = _race.gadgets.is_rocket_after(car)
