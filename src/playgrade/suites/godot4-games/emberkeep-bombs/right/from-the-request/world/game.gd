extends Node
## Loads the floor that the adventure has reached, and puts the player on it.

@export var player_scene: PackedScene

var level: Level

var _info: LevelInfo


func _ready() -> void:
	_info = Stage.CAMPAIGN.find(Progress.state.level)
	level = (load(_info.scene_path) as PackedScene).instantiate()
	level.name = "Level"
	add_child(level)
	move_child(level, 0)
	level.admit(player_scene.instantiate(), Progress.state.entrance)
	Audio.play_music(_info.music)
	Events.boss_died.connect(_on_boss_died)
	Events.level_started.emit(_info)


func _on_boss_died() -> void:
	# A bomb can finish him after the player has fallen.
	if Progress.state.health > 0:
		Audio.play_music(_info.music)
	Events.shake_requested.emit(7.0)
