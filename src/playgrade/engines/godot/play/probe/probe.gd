extends SceneTree
## Runs a game in lock-step with Playgrade. docs/probe-protocol.md lists the requests.
##
## The game can reach every object and member variable, but no local variable. So this script has
## no members: the channel's key and all state are locals of _serve, which only ever awaits signals.

const Seal := preload("seal.gd")
const Controls := preload("controls.gd")
const Ears := preload("ears.gd")
const Eyes := preload("eyes.gd")
const Physics := preload("physics.gd")
const Screen := preload("screen.gd")
const Texts := preload("texts.gd")
const Things := preload("things.gd")
const Values := preload("values.gd")

const PROTOCOL := 1


func _init() -> void:
	_serve(self)


func _initialize() -> void:
	var path: String = ProjectSettings.get_setting_with_override("application/run/main_scene")
	var scene: PackedScene = load(path) if path and not "no-scene" in _options() else null
	if scene:
		var main := scene.instantiate()
		root.add_child(main)
		current_scene = main


func _finalize() -> void:
	Seal.ask("exit")


static func _options() -> PackedStringArray:
	return OS.get_environment("PLAYGRADE_OPTIONS").split(" ")


static func _serve(tree: SceneTree) -> void:
	var scripts := [Seal, Controls, Ears, Eyes, Physics, Screen, Texts, Things, Values]
	var key := Seal.seal("seal and connect", scripts + [tree.get_script()])
	if not key:
		Seal.ask("exit")
	seed(int(_options()[0]))
	var state := {"tree": tree, "watches": [], "samples": []}
	Ears.set_up(state)
	Eyes.set_up(state)
	var bell := RefCounted.new()
	var frames_left := 1
	var frame := -1
	var is_attentive := false  # whether the end of every frame matters, or only of the last
	while true:
		await tree.process_frame
		frame += 1
		frames_left -= 1
		if frame != Engine.get_process_frames():
			printerr("PLAYGRADE TAMPERED")
		Ears.keep_listening(state)
		if Seal.ask(key):
			Ears.collect(state, frame)
		if frames_left > 0 and not is_attentive:
			continue
		# A frame ends after its timers, and after what they and everything before them deferred.
		await tree.create_timer(0, true, false, true).timeout
		bell.notify_property_list_changed.call_deferred()
		await bell.property_list_changed
		if state.has_window:
			Eyes.finish_frame(state)
		if state.watches:
			state.samples.append(Things.sample(state, state.watches))
		if frames_left > 0:
			continue
		var reply := _report(state) if frame else _greeting(state)
		while frames_left == 0:
			# Whatever the last request changed is redrawn by deferred calls.
			bell.notify_property_list_changed.call_deferred()
			await bell.property_list_changed
			var text := Seal.ask(key + JSON.stringify(reply, "", false, true))
			var request: Dictionary = JSON.parse_string(text)
			if request.op == "step":
				frames_left = int(request.frames)
				state.watches = request.get("watch", [])
				state.samples = []
				is_attentive = state.watches or state.has_window
			else:
				reply = _handle(state, request)


static func _report(state: Dictionary) -> Dictionary:
	return {"samples": state.samples, "wants_window": Eyes.wants_window(state)}


static func _greeting(state: Dictionary) -> Dictionary:
	var tree: SceneTree = state.tree
	Controls.enter_window(state)
	return {"protocol": PROTOCOL, "has_level": tree.current_scene != null}


static func _handle(state: Dictionary, request: Dictionary) -> Dictionary:
	var op: String = request.op
	for module: GDScript in [Things, Controls, Texts, Physics, Screen, Eyes, Ears]:
		if module.has_method("op_" + op):
			var node: Node = state.tree.root.get_node_or_null(request.get("path", "/root"))
			if node == null:
				return {"error": "gone"}
			var reply: Dictionary = module.call("op_" + op, state, request, node)
			return reply if reply else {"error": "the probe failed; see the game's log"}
	return {"error": "unknown request " + op}
