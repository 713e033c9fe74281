class_name App
extends Node
## The one scene that is always loaded. It owns the race, and the screen that is in front of it.

const RACE := preload("res://race/race.tscn")

@export var circuits: Array[Circuit] = []
@export var models: Array[CarSpec] = []

var options := Options.new()
var profile := Profile.new()
var race: Race
var screen: Screen

@onready var jukebox: Jukebox = $Jukebox
@onready var _curtain: AnimationPlayer = $Curtain/Animation


func _ready() -> void:
	options.read()
	profile.read()
	go_home()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		save_race()


func _unhandled_input(event: InputEvent) -> void:
	if screen and (event.is_action_pressed("ui_cancel") or event.is_action_pressed("pause")):
		screen.go_back()
	elif not screen and event.is_action_pressed("pause"):
		_pause()


## Replaces the screen in front with ui/NAME_screen.tscn.
func open(screen_name: String) -> void:
	close_screen()
	screen = load("res://ui/%s_screen.tscn" % screen_name).instantiate()
	screen.app = self
	$Screens.add_child(screen)


func close_screen() -> void:
	if screen:
		$Screens.remove_child(screen)
		screen.queue_free()
		screen = null


## The title, with the rivals lapping the first circuit behind it.
func go_home() -> void:
	_stage(circuits[0], true, chosen_model())
	jukebox.play_tune("menu")
	open("title")


func start_race(index: int) -> void:
	close_screen()
	SavedRace.discard()
	_stage(circuits[index], false, chosen_model())
	jukebox.play_tune("race")


func save_race() -> void:
	if race.is_under_way():
		var saved := race.to_save()
		saved.circuit = circuits.find(race.circuit)
		saved.model = models.find(race.player.spec)
		SavedRace.write(saved)


func continue_race() -> void:
	var saved := SavedRace.read()
	SavedRace.discard()
	if not saved:
		open("title")
		return
	_stage(circuits[saved.circuit], false, models[saved.model])
	race.take_up(saved)
	jukebox.play_tune("race")
	_pause()


func resume_race() -> void:
	close_screen()
	race.frozen = false


func restart_race() -> void:
	close_screen()
	race.line_up()
	_curtain.play("lift")


func chosen_model() -> CarSpec:
	return models[clampi(profile.model, 0, models.size() - 1)]


## A medal on one circuit opens the next.
func is_open(index: int) -> bool:
	return index == 0 or profile.has_medal(circuits[index - 1].id)


func is_champion() -> bool:
	for circuit in circuits:
		if profile.best_place(circuit.id) != 1:
			return false
	return true


func _pause() -> void:
	race.frozen = true
	open("pause")


func _stage(circuit: Circuit, is_demo: bool, model: CarSpec) -> void:
	if race:
		remove_child(race)
		race.queue_free()
	race = RACE.instantiate()
	race.circuit = circuit
	race.options = options
	race.is_demo = is_demo
	race.player_spec = model
	race.player_finished.connect(_on_player_finished)
	race.ended.connect(open.bind("results"))
	add_child(race)
	_curtain.play("lift")


func _on_player_finished(place: int) -> void:
	var lap := race.player.timing.best_clean_lap
	race.set_record = profile.enter_result(race.circuit.id, place, lap)
	jukebox.play_cue("win" if place <= Profile.LAST_MEDAL else "lose")
