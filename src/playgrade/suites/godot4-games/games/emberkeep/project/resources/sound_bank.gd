class_name SoundBank
extends Resource
## One-shot sounds by name.

@export var cues: Dictionary[StringName, AudioStream] = {}


func find(cue: StringName) -> AudioStream:
	if not cues.has(cue):
		push_warning("No sound is called %s" % cue)
		return null
	return cues[cue]
