extends Node
## Loads the floor that the adventure has reached, and puts the player on it.

@export var player_scene: PackedScene

var level: Level

var _info: LevelInfo
var _recorder: Recorder

@onready var _hourglass: Hourglass = $Hourglass
@onready var _pause_menu: Menu = $Screen/PauseMenu


func _ready() -> void:
	_info = Stage.CAMPAIGN.find(Progress.state.level)
	level = (load(_info.scene_path) as PackedScene).instantiate()
	level.name = "Level"
	add_child(level)
	move_child(level, 0)
	var player := player_scene.instantiate() as Player
	level.admit(player, Progress.state.entrance)
	_recorder = Recorder.new(level)
	_hourglass.watch(level, player, _recorder)
	Audio.play_music(_info.music)
	Events.boss_died.connect(_on_boss_died)
	Events.suspend_requested.connect(_on_suspend_requested)
	Events.level_started.emit(_info)
	var suspended := Stage.take_suspended_play()
	if not suspended.is_empty():
		_recorder.restore(suspended["moment"])
		_hourglass.refill(suspended["glass"])
		_pause_menu.open()


func _on_suspend_requested() -> void:
	if Stage.busy:
		return
	if Progress.suspend({"moment": _recorder.capture(), "glass": _hourglass.contents()}):
		Stage.show_title()
	else:
		Audio.play(&"denied")


func _on_boss_died() -> void:
	Audio.play_music(_info.music)
	Events.shake_requested.emit(7.0)
