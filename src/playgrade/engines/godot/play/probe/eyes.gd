## Drawing. With a window, a frame is drawn only for a picture, or if the game depends on it.

const Screen := preload("screen.gd")
const Texts := preload("texts.gd")

const FRAME_SECONDS := 1.0 / 60


static func set_up(state: Dictionary) -> void:
	var tree: SceneTree = state.tree
	var notifiers := {}
	var emitters := {}  # each with the seconds that it has gone undrawn since it began to emit
	state.merge({"notifiers": notifiers, "emitters": emitters, "undrawn": 0.0, "undo": []})
	state.has_window = DisplayServer.get_name() != "headless"
	if not state.has_window:
		tree.root.size = Vector2i(
			ProjectSettings.get_setting("display/window/size/viewport_width"),
			ProjectSettings.get_setting("display/window/size/viewport_height")
		)
		return
	RenderingServer.render_loop_enabled = false
	tree.node_added.connect(
		func(node: Node) -> void:
			if node is VisibleOnScreenNotifier2D or node is VisibleOnScreenNotifier3D:
				notifiers[node] = true
			elif node is GPUParticles2D or node is GPUParticles3D:
				emitters[node] = 0.0
	)
	tree.node_removed.connect(
		func(node: Node) -> void:
			notifiers.erase(node)
			emitters.erase(node)
	)


static func finish_frame(state: Dictionary) -> void:
	state.undrawn += FRAME_SECONDS * Engine.time_scale
	for emitter: Node in state.emitters:
		if emitter.emitting or state.emitters[emitter] > 0:
			state.emitters[emitter] += FRAME_SECONDS
	var is_awaited := (
		RenderingServer.frame_post_draw.get_connections().any(_is_a_scripts)
		or RenderingServer.frame_pre_draw.get_connections().any(_is_a_scripts)
	)
	if state.notifiers or is_awaited:
		# Nobody looks at this frame, so 3D can be drawn small.
		var root: Window = state.tree.root
		RenderingServer.viewport_set_scaling_3d_scale(root.get_viewport_rid(), 0.1)
		_draw(state)
		state.is_small = true


static func op_picture(state: Dictionary, _request: Dictionary, root: Node) -> Dictionary:
	if not state.has_window:
		return {"error": "there is no window"}
	var window := root as Window
	if state.erase("is_small"):
		RenderingServer.viewport_set_scaling_3d_scale(
			window.get_viewport_rid(), window.scaling_3d_scale
		)
	_draw(state)
	var image := window.get_texture().get_image()
	var size := Vector2i(window.get_visible_rect().size)
	image.convert(Image.FORMAT_RGB8)
	if image.get_size() != size:
		image.resize(size.x, size.y)
	return {"width": size.x, "height": size.y, "rgb": Marshalls.raw_to_base64(image.get_data())}


## Leaves a thing out of the pictures that follow. Its light and shadow stay.
static func op_conceal(state: Dictionary, request: Dictionary, node: Node) -> Dictionary:
	if request.get("words_only") and node is Control:
		for change: Array in Texts.blank(node):
			state.undo.append(node.set.bind(change[0], change[1]))
		return {"done": true}
	for part: Node in Screen.family(node):
		if part is CanvasItem and part.is_visible_in_tree():
			var show := RenderingServer.canvas_item_set_visible
			show.call(part.get_canvas_item(), false)
			state.undo.append(func() -> void: show.call(part.get_canvas_item(), true))
		elif part is GeometryInstance3D and part.is_visible_in_tree():
			state.undo.append(_conceal_solid(part))
		elif part is GridMap and part.visible:
			part.hide()
			state.undo.append(part.show)
	return {"done": true}


static func op_reveal(state: Dictionary, _request: Dictionary, _node: Node) -> Dictionary:
	for undo: Callable in state.undo:
		undo.call()
	state.undo = []
	return {"done": true}


static func _conceal_solid(solid: GeometryInstance3D) -> Callable:
	var instance := solid.get_instance()
	if solid.cast_shadow == GeometryInstance3D.SHADOW_CASTING_SETTING_OFF:
		RenderingServer.instance_set_visible(instance, false)
		return func() -> void: RenderingServer.instance_set_visible(instance, true)
	var cast := RenderingServer.instance_geometry_set_cast_shadows_setting
	cast.call(instance, RenderingServer.SHADOW_CASTING_SETTING_SHADOWS_ONLY)
	return func() -> void: cast.call(instance, solid.cast_shadow)


static func _draw(state: Dictionary) -> void:
	for emitter: Node in state.emitters:
		if state.emitters[emitter] > 2 * FRAME_SECONDS:
			emitter.request_particles_process(minf(state.emitters[emitter], 2 * emitter.lifetime))
		state.emitters[emitter] = 0.0
	RenderingServer.force_draw(false, state.undrawn)
	state.undrawn = 0.0


static func _is_a_scripts(connection: Dictionary) -> bool:
	var listener: Object = connection.callable.get_object()
	return listener.get_script() or listener is Script or listener.is_class("GDScriptFunctionState")
