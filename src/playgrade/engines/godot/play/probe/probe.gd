extends SceneTree
## Runs a game in lock-step with Playgrade. docs/probe-protocol.md lists the requests.
##
## The game can reach every object and member variable, but no local variable. So this script has
## no members: the channel's key and all state are locals of _serve, and what its lambdas capture.

const Seal := preload("seal.gd")
const Controls := preload("controls.gd")
const Ears := preload("ears.gd")
const Eyes := preload("eyes.gd")
const Physics := preload("physics.gd")
const Samples := preload("samples.gd")
const Screen := preload("screen.gd")
const StartUp := preload("start_up.gd")
const Texts := preload("texts.gd")
const Things := preload("things.gd")
const Values := preload("values.gd")

const PROTOCOL := 1


func _init() -> void:
	_serve(self)
	StartUp.catch_up(root)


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
	var scripts := [Seal, Controls, Ears, Eyes, Physics, Samples, Screen, Texts, Things, Values]
	var key := Seal.seal("seal and connect", scripts + [tree.get_script()])
	if not key:
		Seal.ask("exit")
	seed(int(_options()[0]))
	# `last` is the frame at which to stop. `is_attentive`: whether the end of each frame matters.
	var state := {"tree": tree, "frame": -1, "last": 0, "is_attentive": false, "watches": []}
	Ears.set_up(state)
	Eyes.set_up(state)
	var bell := RefCounted.new()
	_follow_frames(state, key, bell)
	while true:
		await bell.property_list_changed
		var reply := _report(state) if state.frame else _greeting(state)
		while state.frame == state.last:
			# Whatever the last request changed is redrawn by deferred calls.
			bell.notify_property_list_changed.call_deferred()
			await bell.property_list_changed
			var text := Seal.ask(key + JSON.stringify(reply, "", false, true))
			var request: Dictionary = JSON.parse_string(text)
			if request.op == "step":
				state.last += int(request.frames)
				state.watches = Samples.prepare(request.get("watch", []))
				state.is_attentive = state.watches or state.has_window
			else:
				reply = _handle(state, request)


## Rings the bell at the end of the last frame. Lambdas cost far less than an await on each frame.
static func _follow_frames(state: Dictionary, key: String, bell: RefCounted) -> void:
	var tree: SceneTree = state.tree
	var root := tree.root
	var end_frame := func() -> void:
		if state.has_window:
			Eyes.finish_frame(state)
		Samples.take(root, state.watches)
		if state.frame == state.last:
			bell.notify_property_list_changed()
	var begin_frame := func() -> void:
		var frame: int = state.frame + 1
		state.frame = frame
		if frame != Engine.get_process_frames():
			printerr("PLAYGRADE TAMPERED")
		Ears.keep_listening(state)
		if Seal.ask(key):
			Ears.collect(state, frame)
		if state.is_attentive or frame == state.last:
			# A frame ends after its timers, and after what they and all before them deferred.
			tree.create_timer(0, true, false, true).timeout.connect(end_frame, CONNECT_DEFERRED)
	tree.process_frame.connect(begin_frame)


static func _report(state: Dictionary) -> Dictionary:
	return {"columns": Samples.columns(state.watches), "wants_window": Eyes.wants_window(state)}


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
