extends CanvasLayer
## Moves between the title and the levels behind a fade.

const CAMPAIGN: Campaign = preload("res://data/campaign.tres")
const TITLE := "res://ui/title.tscn"
const GAME := "res://world/game.tscn"
const FADE_TIME := 0.2

var busy := false
## True for the first half of being busy, while the old scene fades out.
var leaving := false

var _suspended_play := {}

@onready var _curtain: ColorRect = $Curtain


func _ready() -> void:
	Events.travel_requested.connect(travel)


func new_game() -> void:
	if busy:
		return
	Progress.begin()
	travel(CAMPAIGN.levels[0].id, &"Start")


## Picks the adventure up from the last save, at full health.
func resume() -> void:
	if busy:
		return
	Progress.restore()
	Progress.state.health = Progress.state.max_health
	_change(GAME)


## Picks up a suspended game if there is one, and otherwise the last save.
func carry_on() -> void:
	if busy:
		return
	_suspended_play = Progress.restore_suspension()
	if _suspended_play.is_empty():
		resume()
	else:
		_change(GAME, true)


## Hands over, once, the suspended play that is being continued; empty if there is none.
func take_suspended_play() -> Dictionary:
	var play := _suspended_play
	_suspended_play = {}
	if not play.is_empty():
		Progress.discard_suspension()
	return play


func travel(level_id: StringName, entrance: StringName) -> void:
	if busy:
		return
	Progress.state.level = level_id
	Progress.state.entrance = entrance
	Progress.save()
	_change(GAME)


func show_title() -> void:
	if not busy:
		_change(TITLE)


func _change(path: String, stay_paused := false) -> void:
	busy = true
	leaving = true
	get_tree().paused = true
	await _fade(1.0)
	get_tree().change_scene_to_file(path)
	await get_tree().scene_changed
	leaving = false
	get_tree().paused = stay_paused
	await _fade(0.0)
	busy = false


func _fade(alpha: float) -> void:
	await create_tween().tween_property(_curtain, "modulate:a", alpha, FADE_TIME).finished
