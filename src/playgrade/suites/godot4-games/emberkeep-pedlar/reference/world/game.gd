extends Node
## Loads the floor that the adventure has reached, and puts the player on it.

const ECHO := preload("res://actors/player/echo.tscn")

@export var player_scene: PackedScene

var level: Level

var _info: LevelInfo

@onready var _hourglass: Hourglass = $Hourglass
@onready var _pause_menu: Menu = $Screen/PauseMenu


func _enter_tree() -> void:
	if Stage.handover:
		Progress.state = SaveData.from_text(Stage.handover.moment.adventure)


func _ready() -> void:
	_info = Stage.CAMPAIGN.find(Progress.state.level)
	level = (load(_info.scene_path) as PackedScene).instantiate()
	level.name = "Level"
	add_child(level)
	move_child(level, 0)
	level.admit(player_scene.instantiate(), Progress.state.entrance)
	_hourglass.level = level
	Events.boss_died.connect(_on_boss_died)
	if Stage.handover:
		_carry_on(Stage.handover)
		Stage.handover = {}
	else:
		Audio.play_music(_info.music)
		Events.level_started.emit(_info)


func _carry_on(play: Dictionary) -> void:
	Moment.restore(level, play.moment)
	if play.has("trail"):
		var echo := ECHO.instantiate() as Echo
		echo.trail = play.trail
		echo.position = level.player.position
		level.player.get_parent().add_child(echo)
	else:
		_hourglass.sand = play.sand
		Events.glass_changed.emit(_hourglass.is_full())
		_pause_menu.open()


func _on_suspend_requested() -> void:
	if Stage.busy:
		return
	if Progress.suspend({"moment": Moment.capture(level), "sand": _hourglass.sand}):
		Stage.show_title()
	else:
		Audio.play(&"denied")


func _on_boss_died() -> void:
	Audio.play_music(_info.music)
	Events.shake_requested.emit(7.0)
