class_name CarVoice
extends Node3D
## All of a car that is heard.

const GEAR_SPAN := 11.0
const QUIETEST_BUMP := 2.5

@onready var _car: Car = get_parent()
@onready var _engine: AudioStreamPlayer3D = $Engine
@onready var _tyres: AudioStreamPlayer3D = $Tyres
@onready var _thud: AudioStreamPlayer3D = $Thud
@onready var _uses: Array[AudioStreamPlayer3D] = [null, $Launch, $Raise, $Spill]


func wire_up() -> void:
	_car.bumped.connect(_on_bumped)
	_car.landed.connect(_on_bumped.bind(6.0))
	_car.boosted.connect($Boost.play)
	_car.rescued.connect($Rescue.play)
	_car.took_gadget.connect($Take.play)
	_car.used_gadget.connect(_on_used_gadget)
	_car.spun.connect($Struck.play)
	_car.shield_broke.connect($Shatter.play)


func tick(delta: float) -> void:
	if not _engine.playing:
		_engine.play()
	var pace := absf(_car.speed)
	var revs := 0.7 + pace * 0.018 + fmod(pace, GEAR_SPAN) * 0.04 + _car.controls.throttle * 0.15
	_engine.pitch_scale = lerpf(_engine.pitch_scale, revs, 10.0 * delta)
	var is_squealing := _car.is_drifting and not _car.is_airborne
	if _tyres.playing != is_squealing:
		_tyres.playing = is_squealing


func set_frozen(is_frozen: bool) -> void:
	for speaker: AudioStreamPlayer3D in get_children():
		speaker.stream_paused = is_frozen
	# A sound only starts on the tick after it is played, and until then it cannot be paused.
	process_mode = PROCESS_MODE_DISABLED if is_frozen else PROCESS_MODE_INHERIT


func hush() -> void:
	for speaker: AudioStreamPlayer3D in get_children():
		if speaker != _engine:
			speaker.stop()


func _on_used_gadget(kind: Gadget.Kind) -> void:
	_uses[kind].play()


func _on_bumped(force: float) -> void:
	if force > QUIETEST_BUMP:
		_thud.volume_db = linear_to_db(minf(force / 14.0, 1.0))
		_thud.play()
