class_name SpyCamera
extends Watcher
## Sweeps to and fro, and rings the alarm once it is sure.

const SAVED_SWEEP: Array[String] = ["sweep_degrees", "_phase"]

@export var sweep_degrees := 40.0
@export var sweep_seconds := 7.0

var _phase := 0.0


func tick(delta: float) -> void:
	var is_in_view := notices_thief()
	weigh(is_in_view, delta)
	if not is_in_view:
		_phase += delta * TAU / sweep_seconds
	facing = deg_to_rad(post_degrees + sin(_phase) * sweep_degrees)
	if is_in_view and suspicion >= 1.0 and heist.alarm_left < Heist.ALARM_SECONDS - 1.0:
		heist.raise_alarm(heist.thief.position)
	pose()


func capture() -> Dictionary:
	return super().merged(read_fields(self, SAVED_SWEEP))


func restore(saved: Dictionary) -> void:
	super(saved)
	write_fields(self, SAVED_SWEEP, saved)
