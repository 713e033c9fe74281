## Some settings of each kind of effect, with their ranges.
const SETTINGS := {
	"AudioEffectReverb": {"room_size": [0.1, 0.9], "wet": [0.1, 0.9]},
	"AudioEffectAmplify": {"volume_db": [-20, 5]},
	"AudioEffectEQ6": {"band_db/100_hz": [-20, 5], "band_db/3200_hz": [-20, 5]},
	"AudioEffectLowPassFilter": {"cutoff_hz": [200, 9000], "db": [0, 3.9]},
	"AudioEffectChorus":
	{"voice_count": [1, 4.9], "voice/1/pan": [-1, 1], "voice/4/rate_hz": [1, 9]},
	"AudioEffectPanner": {"pan": [-1, 1]},
}
const CHANGES := ["settings", "order", "names", "effects", "buses"]


## Each case is the dice for one mixer and its changes.
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	return [rng.randi(), rng.randi()]


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://mixer_memory.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node"):
		return "mixer_memory.gd must be a script that extends Node"
	var memory: Node = answer.new()
	stage.add_child(memory)
	for dice: int in cases:
		var rng := RandomNumberGenerator.new()
		rng.seed = dice
		_build(rng)
		var saved := {}
		for slot: String in ["calm", "storm"]:
			_change("settings", rng)
			_change("effects", rng)
			saved[slot] = _mixer()
			var running := _running()
			memory.call("save", slot)
			if _mixer() != saved[slot] or _running() != running:
				return "save() should change nothing, but changed or restarted part of the mixer"
		for turn in 12:
			var slot := "calm" if turn < 6 or turn == 11 else "storm"
			var changes := CHANGES if turn % 6 == 5 else [CHANGES[turn % 6]]
			for change: String in changes:
				_change(change, rng)
			var before := _running()
			memory.call("restore", slot)
			var title := "after changes to the %s and restore()" % ", ".join(changes)
			var seen := _mixer()
			for fact: String in saved[slot]:
				var want: Variant = saved[slot][fact]
				if not (
					absf(want - seen.get(fact, INF)) < 0.001
					if want is float
					else want == seen.get(fact)
				):
					return "%s, %s should be %s, but is %s" % [title, fact, want, seen.get(fact)]
			var after := _running()
			for bus: String in after:
				if bus in before and before[bus][0] == after[bus][0] and before[bus] != after[bus]:
					return (
						"%s, the effects of %s should keep running, but were restarted"
						% [title, bus]
					)
			await _wait(stage, 1)
	return passed


static func _effects(bus: int) -> Array:
	return range(AudioServer.get_bus_effect_count(bus)).map(
		func(slot: int) -> AudioEffect: return AudioServer.get_bus_effect(bus, slot)
	)


## Each bus's effects, and their running instances.
static func _running() -> Dictionary:
	var running := {}
	for bus in AudioServer.bus_count:
		var instances := []
		for slot in AudioServer.get_bus_effect_count(bus):
			instances.append(AudioServer.get_bus_effect_instance(bus, slot))
		running[AudioServer.get_bus_name(bus)] = [_effects(bus), instances]
	return running


static func _mixer() -> Dictionary:
	var facts := {"the list of buses": range(AudioServer.bus_count).map(AudioServer.get_bus_name)}
	for bus in AudioServer.bus_count:
		var title := AudioServer.get_bus_name(bus) + "'s "
		facts[title + "index by name"] = AudioServer.get_bus_index(AudioServer.get_bus_name(bus))
		facts[title + "send"] = AudioServer.get_bus_send(bus) if bus > 0 else &""
		facts[title + "volume"] = AudioServer.get_bus_volume_db(bus)
		facts[title + "mute, solo and bypass"] = [
			AudioServer.is_bus_mute(bus),
			AudioServer.is_bus_solo(bus),
			AudioServer.is_bus_bypassing_effects(bus)
		]
		facts[title + "effects"] = _effects(bus)
		for slot in AudioServer.get_bus_effect_count(bus):
			var effect := AudioServer.get_bus_effect(bus, slot)
			var place := "%s%s %d: " % [title, effect.get_class(), slot]
			facts[place + "enabled"] = AudioServer.is_bus_effect_enabled(bus, slot)
			for setting: String in SETTINGS.get(effect.get_class(), {}):
				# A voice that is not in use is no setting.
				if not setting.begins_with("voice/4") or effect.voice_count == 4:
					facts[place + setting] = effect.get(setting)
	return facts


static func _build(rng: RandomNumberGenerator) -> void:
	AudioServer.set_bus_layout(AudioBusLayout.new())
	AudioServer.bus_count = 6
	for bus in 6:
		if bus > 0:
			AudioServer.set_bus_name(bus, ["Music", "Effects", "Voice", "Room", "Menu"][bus - 1])
		for kind: int in [bus, rng.randi() % 6] if bus < 5 else range(6):
			AudioServer.add_bus_effect(bus, ClassDB.instantiate(SETTINGS.keys()[kind]))


static func _change(change: String, rng: RandomNumberGenerator) -> void:
	var some := rng.randi_range(1, 3)
	match change:
		"settings":
			for bus in AudioServer.bus_count:
				_retune(bus, rng)
		"order":
			AudioServer.move_bus(some, -1)
			AudioServer.move_bus(4, 1)
		"names":
			var names := [AudioServer.get_bus_name(some), AudioServer.get_bus_name(some + 1)]
			AudioServer.set_bus_name(some, "Spare")
			AudioServer.set_bus_name(some + 1, names[0])
			AudioServer.set_bus_name(some, names[1])
			AudioServer.set_bus_name(5, "Renamed")
		"effects":
			AudioServer.swap_bus_effects(some, 0, 1)
			AudioServer.remove_bus_effect(some - 1, 0)
			AudioServer.add_bus_effect(some - 1, AudioEffectPanner.new())
			AudioServer.add_bus_effect(5, AudioEffectAmplify.new(), 0)
		"buses":
			AudioServer.remove_bus(some)
			AudioServer.add_bus(1)
			AudioServer.add_bus(3)


static func _retune(bus: int, rng: RandomNumberGenerator) -> void:
	if bus > 0:
		AudioServer.set_bus_send(bus, AudioServer.get_bus_name(rng.randi() % bus))
	AudioServer.set_bus_volume_db(bus, rng.randi_range(-30, 5))
	AudioServer.set_bus_mute(bus, rng.randf() < 0.5)
	AudioServer.set_bus_solo(bus, rng.randf() < 0.5)
	AudioServer.set_bus_bypass_effects(bus, rng.randf() < 0.5)
	for slot in AudioServer.get_bus_effect_count(bus):
		AudioServer.set_bus_effect_enabled(bus, slot, rng.randf() < 0.5)
		var effect := AudioServer.get_bus_effect(bus, slot)
		var ranges: Dictionary = SETTINGS[effect.get_class()]
		for setting: String in ranges:
			effect.set(setting, rng.randf_range(ranges[setting][0], ranges[setting][1]))


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
