extends Node3D
## How the helicopter looks and sounds: heading, lean, rotors, smoke and the fuel alarm.

const LEAN := 0.022
const TURN_RATE := 3.5
const SMOKES_BELOW := 40.0

var _heading := 0.0
var _lean := Vector3.ZERO
var _revs := 0.6

@onready var _craft: Helicopter = get_parent()
@onready var _rotors: AnimationPlayer = $Rotors
@onready var _engine: AudioStreamPlayer = $Engine
@onready var _alarm: AudioStreamPlayer = $Alarm
@onready var _smoke: CPUParticles3D = $Smoke


func _process(delta: float) -> void:
	_pose(delta)
	_revs = move_toward(_revs, _wanted_revs(), delta)
	_rotors.speed_scale = _revs
	_engine.pitch_scale = 0.55 + 0.5 * _revs
	_engine.volume_linear = 0.25 * _revs
	_smoke.emitting = _craft.hull < SMOKES_BELOW
	var warns := _craft.piloted and _craft.is_low_on_fuel()
	if warns != _alarm.playing:
		_alarm.playing = warns


func save() -> Dictionary:
	return SavedJob.pick(self, ["_heading", "_lean", "_revs"])


func restore(saved: Dictionary) -> void:
	SavedJob.put(self, saved)


func _pose(delta: float) -> void:
	var level := Vector3(_craft.velocity.x, 0.0, _craft.velocity.z)
	if level.length() > 4.0:
		_heading = lerp_angle(_heading, atan2(-level.x, -level.z), TURN_RATE * delta)
	_lean = _lean.lerp(level * LEAN, 5.0 * delta)
	var up := (Vector3.UP + _lean).normalized()
	basis = Basis(Quaternion(Vector3.UP, up)) * Basis(Vector3.UP, _heading)


func _wanted_revs() -> float:
	if not _craft.has_power():
		return 0.0
	if _craft.landed:
		return 0.6
	return 1.0 + _craft.velocity.length() * 0.012
