class_name Hud
extends CanvasLayer
## Everything that is drawn over a race.

const BANNER_TIME := 1.0
const CALL_TIME := 0.8
const WRONG_WAY_DELAY := 0.7
## Where the first of the notices goes while a menu has the middle of the screen.
const ASIDE := Rect2(14, 96, 130, 26)
const ASIDE_FONT_SIZE := 16
const KEPT: Array[StringName] = [
	&"_banner_left", &"_call_left", &"_wrong_for", &"_ticks", &"_shown_clock", &"_shown_speed",
	&"_shown_boost",
]

var _race: Race
var _banner_left := 0.0
var _call_left := 0.0
var _wrong_for := 0.0
var _ticks := 0
var _shown_clock := 0.0
var _shown_speed := 0.0
var _shown_boost := false
## The usual rectangle and font size of each notice in the middle of the screen.
var _notices: Dictionary[Label, Array] = {}

@onready var _place: Label = %Place
@onready var _lap: Label = %Lap
@onready var _clock: Label = %Clock
@onready var _best: Label = %Best
@onready var _speed: Label = %Speed
@onready var _banner: Label = %Banner
@onready var _call: Label = %Call
@onready var _wrong_way: Label = %WrongWay
@onready var _dial: Dial = %Dial
@onready var _map: Minimap = %Map
@onready var _rewinds: Label = %Rewinds
@onready var _incoming: Label = %Incoming
@onready var _held: Label = %Held
@onready var _badge: GadgetBadge = %Badge


func _ready() -> void:
	for notice: Label in [_banner, _call, _incoming, _wrong_way]:
		_notices[notice] = [notice.get_rect(), notice.get_theme_font_size("font_size")]


func attach(race: Race) -> void:
	_race = race
	_map.chart(race.track.course, race.field)


func clear() -> void:
	_banner_left = 0.0
	_call_left = 0.0
	_wrong_for = 0.0
	_ticks = 0
	make_way(false)
	tick(0.0)


## Moves the notices to the side, out from under the pause menu, or back again.
func make_way(is_aside: bool) -> void:
	var slot := ASIDE
	for notice in _notices:
		var area: Rect2 = slot if is_aside else _notices[notice][0]
		notice.add_theme_font_size_override("font_size", ASIDE_FONT_SIZE if is_aside else _notices[notice][1])
		notice.horizontal_alignment = HORIZONTAL_ALIGNMENT_LEFT if is_aside else HORIZONTAL_ALIGNMENT_CENTER
		notice.offset_left = area.position.x
		notice.offset_top = area.position.y
		notice.offset_right = area.end.x
		notice.offset_bottom = area.end.y
		slot.position.y += slot.size.y


func announce(words: String) -> void:
	_banner.text = words
	_banner_left = BANNER_TIME


func show_call(words: String) -> void:
	_call.text = words
	_call_left = CALL_TIME


func tick(delta: float) -> void:
	var car := _race.player
	# Digits that change on every tick cannot be read.
	if delta > 0.0:
		_ticks += 1
	if delta == 0.0 or _ticks % 4 == 0:
		_shown_clock = clampf(_race.clock, 0.0, car.timing.finish_time)
		_shown_speed = absf(car.speed)
		_shown_boost = car.boost_left > 0.0
		_show_instruments()
	_banner_left -= delta
	_call_left -= delta
	_wrong_for = _wrong_for + delta if car.is_going_wrong_way() else 0.0
	_show_words()


func capture() -> Array:
	return [Snapshot.take(self, KEPT), _banner.text, _call.text]


func restore(state: Array) -> void:
	Snapshot.put(self, KEPT, state[0])
	_banner.text = state[1]
	_call.text = state[2]
	_show_instruments()
	_show_words()


func _show_instruments() -> void:
	_clock.text = Words.time(_shown_clock)
	_speed.text = Words.speed(_shown_speed, _race.options.value("miles"))
	_dial.point(_shown_speed / (_race.player.spec.top_speed * Car.BOOST_GAIN), _shown_boost)
	_map.refresh()


func _show_words() -> void:
	var car := _race.player
	var laps := _race.circuit.laps
	_place.text = Words.place(_race.place_of(car))
	_lap.text = "LAP %d/%d" % [mini(car.timing.laps_done + 1, laps), laps]
	_best.text = "BEST " + Words.time(car.timing.best_lap)
	_rewinds.text = "REWINDS %d" % _race.rewinds_left
	_held.text = Gadget.TITLES[car.gadget]
	_held.visible = car.gadget != Gadget.Kind.NONE
	_badge.kind = car.gadget
	_incoming.visible = _race.gadgets.is_after(car)
	_banner.visible = _banner_left > 0.0
	_call.visible = _call_left > 0.0
	_wrong_way.visible = _wrong_for > WRONG_WAY_DELAY
