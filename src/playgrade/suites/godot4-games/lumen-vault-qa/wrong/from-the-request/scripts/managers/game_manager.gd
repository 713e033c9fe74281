extends Node
## Owns the flow of the game, the player's progress and the settings.

signal state_changed(state: State)
signal level_registered(level: LevelManager)
signal setting_changed(key: StringName, value: Variant)

enum State { TITLE, PLAYING, PAUSED, CLEARED, FAILED, ENDING }

const SAVE_PATH := "user://progress.cfg"
const SETTINGS_PATH := "user://settings.cfg"
const TITLE_SCENE := "res://levels/title.tscn"
const SPARKS_PER_CHAMBER := 2
const NUMERALS: Array[String] = ["I", "II", "III", "IV", "V"]
const CHAMBERS: Array[Dictionary] = [
	{"title": "Threshold", "scene": "res://levels/chamber_1.tscn"},
	{"title": "Counterweight", "scene": "res://levels/chamber_2.scn"},
	{"title": "Cistern", "scene": "res://levels/chamber_3.tscn"},
	{"title": "Gallery", "scene": "res://levels/chamber_4.tscn"},
	{"title": "Heart", "scene": "res://levels/chamber_5.scn"},
]

var state := State.TITLE
var level: LevelManager
var chamber := 0
var unlocked := 1
var best_times: Dictionary[int, float] = {}
var best_sparks: Dictionary[int, int] = {}
var last_result := {}

var music_volume := 0.7
var effects_volume := 0.8
var look_speed := 1.0
var field_of_view := 72.0
var invert_look := false
var head_bob := true

var _resumed_place := {}


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	_load_settings()
	_load_progress()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		_keep_place()
		_save_settings()


## Called by each chamber as it opens, so that a chamber also runs on its own.
func register_level(opened: LevelManager) -> void:
	level = opened
	chamber = opened.chamber_index
	if _resumed_place.is_empty():
		Bookmark.erase()
	else:
		Bookmark.restore(opened, _resumed_place)
		_resumed_place = {}
	level_registered.emit(opened)
	_set_state(State.PLAYING)


func register_title() -> void:
	level = null
	_set_state(State.TITLE)


func start_chamber(index: int) -> void:
	if not is_unlocked(index):
		return
	_begin_afresh(index)


func continue_game() -> void:
	_resumed_place = Bookmark.read()
	if _resumed_place.is_empty():
		start_chamber(unlocked - 1)
	else:
		_open_scene(CHAMBERS[_resumed_place.chamber].scene)


func restart_chamber() -> void:
	_begin_afresh(chamber)


func next_chamber() -> void:
	start_chamber(chamber + 1)


func quit_to_title() -> void:
	_keep_place()
	_open_scene(TITLE_SCENE)


func set_paused(paused: bool) -> void:
	if paused and state == State.PLAYING:
		_set_state(State.PAUSED)
	elif not paused and state == State.PAUSED:
		_set_state(State.PLAYING)


func clear_chamber(seconds: float, sparks: int) -> void:
	if state != State.PLAYING:
		return
	var is_record: bool = seconds < best_times.get(chamber, INF)
	if is_record:
		best_times[chamber] = seconds
	best_sparks[chamber] = maxi(sparks, best_sparks.get(chamber, 0))
	unlocked = clampi(chamber + 2, unlocked, CHAMBERS.size())
	last_result = {"seconds": seconds, "sparks": sparks, "record": is_record}
	_save_progress()
	Bookmark.erase()
	var was_last := chamber == CHAMBERS.size() - 1
	_set_state(State.ENDING if was_last else State.CLEARED)


func fail_chamber() -> void:
	if state == State.PLAYING:
		Bookmark.erase()
		_set_state(State.FAILED)


func is_unlocked(index: int) -> bool:
	return index >= 0 and index < unlocked


func has_progress() -> bool:
	return unlocked > 1 or not best_times.is_empty() or not Bookmark.read().is_empty()


func total_sparks() -> int:
	var total := 0
	for count: int in best_sparks.values():
		total += count
	return total


func total_time() -> float:
	var total := 0.0
	for seconds: float in best_times.values():
		total += seconds
	return total


func chamber_name(index: int) -> String:
	return "%s  %s" % [NUMERALS[index], CHAMBERS[index].title]


func format_time(seconds: float) -> String:
	var whole := int(seconds)
	return "%d:%02d" % [floori(whole / 60.0), whole % 60]


func change_setting(key: StringName, value: Variant) -> void:
	if get(key) == value:
		return
	set(key, value)
	setting_changed.emit(key, value)
	_save_settings()


func _begin_afresh(index: int) -> void:
	_resumed_place = {}
	Bookmark.erase()
	_open_scene(CHAMBERS[index].scene)


func _keep_place() -> void:
	if is_instance_valid(level) and (state == State.PLAYING or state == State.PAUSED):
		Bookmark.write(level)


func _open_scene(path: String) -> void:
	level = null
	get_tree().change_scene_to_file.call_deferred(path)


func _set_state(next: State) -> void:
	state = next
	get_tree().paused = next != State.PLAYING and next != State.TITLE
	if next == State.PLAYING:
		Input.set_mouse_mode(Input.MOUSE_MODE_CAPTURED)
	else:
		Input.set_mouse_mode(Input.MOUSE_MODE_VISIBLE)
	state_changed.emit(next)


func _save_progress() -> void:
	var file := ConfigFile.new()
	file.set_value("vault", "unlocked", unlocked)
	for index: int in best_times:
		var section := "chamber_%d" % (index + 1)
		file.set_value(section, "time", best_times[index])
		file.set_value(section, "sparks", best_sparks.get(index, 0))
	if file.save(SAVE_PATH) != OK:
		push_warning("Progress could not be saved.")


func _load_progress() -> void:
	var file := ConfigFile.new()
	if file.load(SAVE_PATH) != OK:
		return
	unlocked = clampi(file.get_value("vault", "unlocked", 1), 1, CHAMBERS.size())
	for index in CHAMBERS.size():
		var section := "chamber_%d" % (index + 1)
		if file.has_section(section):
			best_times[index] = float(file.get_value(section, "time", 0.0))
			best_sparks[index] = int(file.get_value(section, "sparks", 0))
			# Earlier builds sealed chambers again when an earlier one was replayed.
			unlocked = clampi(index + 2, unlocked, CHAMBERS.size())


func _save_settings() -> void:
	var file := ConfigFile.new()
	file.set_value("audio", "music", music_volume)
	file.set_value("audio", "effects", effects_volume)
	file.set_value("controls", "look_speed", look_speed)
	file.set_value("controls", "invert", invert_look)
	file.set_value("view", "fov", field_of_view)
	file.set_value("view", "head_bob", head_bob)
	if file.save(SETTINGS_PATH) != OK:
		push_warning("Settings could not be saved.")


func _load_settings() -> void:
	var file := ConfigFile.new()
	if file.load(SETTINGS_PATH) != OK:
		return
	music_volume = clampf(file.get_value("audio", "music", music_volume), 0.0, 1.0)
	effects_volume = clampf(file.get_value("audio", "effects", effects_volume), 0.0, 1.0)
	look_speed = clampf(file.get_value("controls", "look_speed", look_speed), 0.2, 3.0)
	invert_look = file.get_value("controls", "invert", invert_look)
	field_of_view = clampf(file.get_value("view", "fov", field_of_view), 60.0, 96.0)
	head_bob = file.get_value("view", "head_bob", head_bob)
