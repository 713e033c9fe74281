## Recording what leaves the master bus.

const KEPT_FRAMES := 3600


static func set_up(state: Dictionary) -> void:
	state.capture = AudioEffectCapture.new()
	state.capture.buffer_length = 0.25
	state.chunks = []  # each [frame, gain, samples]


## A game may replace its bus layout, or add effects after ours.
static func keep_listening(state: Dictionary) -> void:
	var last := AudioServer.get_bus_effect_count(0) - 1
	if last >= 0 and AudioServer.get_bus_effect(0, last) == state.capture:
		return
	for index in range(last, -1, -1):
		if AudioServer.get_bus_effect(0, index) == state.capture:
			AudioServer.remove_bus_effect(0, index)
	AudioServer.add_bus_effect(0, state.capture)


static func collect(state: Dictionary, frame: int) -> void:
	var capture: AudioEffectCapture = state.capture
	# Effects come before the bus's own volume.
	var gain := 0.0 if AudioServer.is_bus_mute(0) else AudioServer.get_bus_volume_linear(0)
	state.chunks.append([frame, gain, capture.get_buffer(capture.get_frames_available())])
	if state.chunks[0][0] < frame - KEPT_FRAMES:
		state.chunks.pop_front()


static func op_sound(state: Dictionary, request: Dictionary, _node: Node) -> Dictionary:
	var chunks := []
	for chunk: Array in state.chunks:
		if chunk[0] > request.since:
			var samples: PackedVector2Array = chunk[2]
			if samples.is_empty():
				samples.resize(4096)  # a bus that has long been silent is not processed
			chunks.append([chunk[1], Marshalls.raw_to_base64(samples.to_byte_array())])
	return {"rate": AudioServer.get_mix_rate(), "chunks": chunks}
