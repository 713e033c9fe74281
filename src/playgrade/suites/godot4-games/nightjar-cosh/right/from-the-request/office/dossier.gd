class_name Dossier
extends RefCounted
## All that outlasts a sitting: options, finished jobs and the last telephone call.

const FILE := "user://dossier.cfg"
const DEFAULTS := {"music": 0.6, "effects": 0.8, "rings": true}
const BUSES := {"music": &"Music", "effects": &"Effects"}

static var _pages := ConfigFile.new()


static func open() -> void:
	if _pages.load(FILE) != OK:
		_pages.clear()
	_apply_volumes()


static func option(key: String) -> Variant:
	return _pages.get_value("options", key, DEFAULTS[key])


static func set_option(key: String, value: Variant) -> void:
	_write("options", key, value)
	_apply_volumes()


## The best that has been done on a job; empty until it is finished.
static func record(job: int) -> Dictionary:
	return _pages.get_value("jobs", Jobs.id(job), {})


static func is_offered(job: int) -> bool:
	return job == 0 or not record(job - 1).is_empty()


static func file_result(job: int, tally: Tally) -> void:
	var best := record(job)
	var merged := {
		"seconds": minf(best.get("seconds", INF), tally.seconds),
		"takings": maxi(best.get("takings", 0), tally.takings),
		"ghost": best.get("ghost", false) or tally.is_ghost(),
	}
	_write("jobs", Jobs.id(job), merged)
	forget_call()


static func last_call() -> Dictionary:
	var saved: Variant = _pages.get_value("telephone", "call", {})
	# Older builds wrote it as plain text.
	if saved is PackedByteArray:
		saved = bytes_to_var(saved)
	return saved if saved is Dictionary else {}


## Kept as bytes: text rounds its numbers, and the job would then play out differently.
static func note_call(snapshot: Dictionary) -> void:
	_write("telephone", "call", var_to_bytes(snapshot))


static func forget_call() -> void:
	_write("telephone", "call", {})


static func _write(section: String, key: String, value: Variant) -> void:
	_pages.set_value(section, key, value)
	if _pages.save(FILE) != OK:
		push_warning("The dossier could not be saved.")


static func _apply_volumes() -> void:
	for key: String in BUSES:
		var bus := AudioServer.get_bus_index(BUSES[key])
		var level: float = option(key)
		AudioServer.set_bus_volume_db(bus, linear_to_db(maxf(level, 0.0001)))
		AudioServer.set_bus_mute(bus, level <= 0.0)
