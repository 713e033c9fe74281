extends Node
## Plays the music and every sound effect, from pools of players.

const MUSIC := "res://audio/music.wav"
const FLAT_VOICES := 6
const PLACED_VOICES := 8
const SOUNDS := {
	&"step": "res://audio/step.wav",
	&"jump": "res://audio/jump.wav",
	&"land": "res://audio/land.wav",
	&"lift_cube": "res://audio/lift_cube.wav",
	&"drop_cube": "res://audio/drop_cube.wav",
	&"plate_down": "res://audio/plate_down.wav",
	&"plate_up": "res://audio/plate_up.wav",
	&"lever": "res://audio/lever.wav",
	&"tick": "res://audio/tick.wav",
	&"door": "res://audio/door.wav",
	&"lift": "res://audio/lift.wav",
	&"bridge": "res://audio/bridge.wav",
	&"dissolve": "res://audio/dissolve.wav",
	&"spark": "res://audio/spark.wav",
	&"waystone": "res://audio/waystone.wav",
	&"hurt": "res://audio/hurt.wav",
	&"cleared": "res://audio/cleared.wav",
	&"failed": "res://audio/failed.wav",
	&"click": "res://audio/click.wav",
}
const TRIM_DB := {&"step": -9.0, &"jump": -6.0, &"tick": -4.0, &"click": -6.0, &"lift": -5.0}
const VARIED: Array[StringName] = [&"step", &"land", &"drop_cube"]

## No effect is played while this is set, as when a chamber is being restored.
var hushed := false

var _streams: Dictionary[StringName, AudioStream] = {}
var _music: AudioStreamPlayer
var _flat: Array[AudioStreamPlayer] = []
var _placed: Array[AudioStreamPlayer3D] = []
var _next_flat := 0
var _next_placed := 0


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	for sound: StringName in SOUNDS:
		_streams[sound] = load(SOUNDS[sound])
	_build_players()
	_apply_volumes()
	GameManager.setting_changed.connect(_on_setting_changed)
	GameManager.state_changed.connect(_on_state_changed)
	GameManager.level_registered.connect(_stop_placed.unbind(1))
	_music.play()


## Plays a sound that has no place in the world: the player's own, or a menu's.
func play(sound: StringName) -> void:
	if hushed:
		return
	var voice := _flat[_next_flat]
	_next_flat = (_next_flat + 1) % _flat.size()
	voice.stream = _streams[sound]
	voice.volume_db = TRIM_DB.get(sound, 0.0)
	voice.pitch_scale = _pitch_for(sound)
	voice.play()


func play_at(sound: StringName, where: Vector3) -> void:
	if hushed:
		return
	var voice := _placed[_next_placed]
	_next_placed = (_next_placed + 1) % _placed.size()
	voice.stream = _streams[sound]
	voice.volume_db = TRIM_DB.get(sound, 0.0)
	voice.pitch_scale = _pitch_for(sound)
	voice.global_position = where
	voice.play()


func _build_players() -> void:
	_music = AudioStreamPlayer.new()
	_music.stream = load(MUSIC)
	_music.bus = &"Music"
	_music.volume_db = -6.0
	add_child(_music)
	for i in FLAT_VOICES:
		var voice := AudioStreamPlayer.new()
		voice.bus = &"Effects"
		add_child(voice)
		_flat.append(voice)
	for i in PLACED_VOICES:
		var voice := AudioStreamPlayer3D.new()
		voice.bus = &"Effects"
		voice.unit_size = 6.0
		voice.max_db = 0.0
		voice.process_mode = Node.PROCESS_MODE_PAUSABLE
		add_child(voice)
		_placed.append(voice)


## Sounds that were paused with one chamber do not run on into the next.
func _stop_placed() -> void:
	for voice in _placed:
		voice.stop()


func _pitch_for(sound: StringName) -> float:
	return randf_range(0.9, 1.1) if sound in VARIED else 1.0


func _apply_volumes() -> void:
	_set_bus_volume(&"Music", GameManager.music_volume)
	_set_bus_volume(&"Effects", GameManager.effects_volume)


func _set_bus_volume(bus: StringName, volume: float) -> void:
	var index := AudioServer.get_bus_index(bus)
	AudioServer.set_bus_volume_db(index, linear_to_db(maxf(volume, 0.0001)))
	AudioServer.set_bus_mute(index, volume <= 0.0)


func _on_setting_changed(key: StringName, _value: Variant) -> void:
	if key == &"music_volume" or key == &"effects_volume":
		_apply_volumes()


func _on_state_changed(state: GameManager.State) -> void:
	match state:
		GameManager.State.CLEARED, GameManager.State.ENDING:
			play(&"cleared")
		GameManager.State.FAILED:
			play(&"failed")
		GameManager.State.TITLE:
			_stop_placed()
