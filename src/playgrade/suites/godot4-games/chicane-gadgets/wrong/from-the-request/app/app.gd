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


func _unhandled_input(event: InputEvent) -> void:
	if screen and (event.is_action_pressed("ui_cancel") or event.is_action_pressed("pause")):
		screen.go_back()
	elif not screen and event.is_action_pressed("pause"):
		pause_race()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		save_race()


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
	_stage(circuits[0], chosen_model(), true)
	jukebox.play_tune("menu")
	open("title")


func start_race(index: int) -> void:
	close_screen()
	SavedRace.discard()
	_stage(circuits[index], chosen_model(), false)
	jukebox.play_tune("race")


func pause_race() -> void:
	race.frozen = true
	race.hud.make_way(true)
	open("pause")


func resume_race() -> void:
	close_screen()
	race.frozen = false
	race.hud.make_way(false)


func restart_race() -> void:
	close_screen()
	# A race that was continued may have had another car than the one now chosen.
	race.change_car(chosen_model())
	race.line_up()
	_curtain.play("lift")


## Returns whether there was a race to save, and it was saved.
func save_race() -> bool:
	if not race or not race.is_under_way():
		return false
	return SavedRace.write({
		"circuit": circuits.find(race.circuit),
		"model": models.find(race.player.spec),
		"race": race.put_away(),
	})


## Brings back the saved race, paused, and uses it up.
func continue_race() -> void:
	var saved := SavedRace.read()
	SavedRace.discard()
	if saved.is_empty():
		open("title")
		return
	_stage(circuits[saved.circuit], models[saved.model], false)
	race.take_up(saved.race)
	jukebox.play_tune("race")
	pause_race()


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


func _stage(circuit: Circuit, model: CarSpec, is_demo: bool) -> void:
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
	race.set_record = profile.enter_result(race.circuit.id, place, race.player.timing.record_lap())
	jukebox.play_cue("win" if place <= Profile.LAST_MEDAL else "lose")
