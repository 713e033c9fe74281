extends CanvasLayer
## Moves between the title and the levels behind a fade.

const CAMPAIGN: Campaign = preload("res://data/campaign.tres")
const TITLE := "res://ui/title.tscn"
const GAME := "res://world/game.tscn"
const FADE_TIME := 0.2

var busy := false
## What the next game scene carries on from: a moment, with an echo's trail or the glass's sand.
var handover := {}

@onready var _curtain: ColorRect = $Curtain


func _ready() -> void:
	Events.travel_requested.connect(travel)


func new_game() -> void:
	if busy:
		return
	Progress.begin()
	travel(CAMPAIGN.levels[0].id, &"Start")


## Picks the adventure up where it was suspended, or else from the last save at full health.
func resume() -> void:
	if busy:
		return
	handover = Progress.take_suspended()
	Progress.restore()
	Progress.state.health = Progress.state.max_health
	_change(GAME)


func travel(level_id: StringName, entrance: StringName) -> void:
	if busy:
		return
	Progress.state.level = level_id
	Progress.state.entrance = entrance
	Progress.save()
	_change(GAME)


## Builds the floor anew from an earlier moment, with no fade.
func turn_back(play: Dictionary) -> void:
	handover = play
	get_tree().change_scene_to_file(GAME)


func show_title() -> void:
	if not busy:
		_change(TITLE)


func _change(path: String) -> void:
	busy = true
	get_tree().paused = true
	await _fade(1.0)
	var was_suspended := not handover.is_empty()
	get_tree().change_scene_to_file(path)
	await get_tree().scene_changed
	get_tree().paused = was_suspended
	await _fade(0.0)
	busy = false


func _fade(alpha: float) -> void:
	await create_tween().tween_property(_curtain, "modulate:a", alpha, FADE_TIME).finished
