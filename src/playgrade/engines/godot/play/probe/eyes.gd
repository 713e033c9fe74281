## Drawing. With a window, a frame is drawn only for a picture, or if the game depends on it.

const Screen := preload("screen.gd")
const Texts := preload("texts.gd")

const FRAME_SECONDS := 1.0 / 60
const SPARE_LAYER := 1 << 23  # games have the first twenty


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
	else:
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


static func wants_window(state: Dictionary) -> bool:
	return not state.has_window and (state.notifiers or _drawing_is_awaited())


static func finish_frame(state: Dictionary) -> void:
	state.undrawn += FRAME_SECONDS * Engine.time_scale
	for emitter: Node in state.emitters:
		if emitter.emitting or state.emitters[emitter] > 0:
			state.emitters[emitter] += FRAME_SECONDS
	if _drawing_is_awaited():
		_draw(state)
	elif state.notifiers:
		_draw_notifiers_alone(state)


static func op_picture(state: Dictionary, _request: Dictionary, root: Node) -> Dictionary:
	if not state.has_window:
		return {"error": "there is no window"}
	var window := root as Window
	_shrink_3d(state, false)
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


## Nobody looks at this frame, so the 3D camera can be blind to all but the notifiers.
static func _draw_notifiers_alone(state: Dictionary) -> void:
	var camera: Camera3D = state.tree.root.get_camera_3d()
	if camera:
		_shrink_3d(state, true)
		RenderingServer.camera_set_cull_mask(camera.get_camera_rid(), SPARE_LAYER)
		for notifier: Node in state.notifiers:
			if notifier is VisualInstance3D:
				var spare := SPARE_LAYER if notifier.layers & camera.cull_mask else 0
				RenderingServer.instance_set_layer_mask(
					notifier.get_instance(), notifier.layers | spare
				)
	_draw(state)
	if is_instance_valid(camera):
		RenderingServer.camera_set_cull_mask(camera.get_camera_rid(), camera.cull_mask)


static func _shrink_3d(state: Dictionary, is_small: bool) -> void:
	var root: Window = state.tree.root
	if state.get("is_small", false) != is_small:
		state.is_small = is_small
		var scale := 0.1 if is_small else root.scaling_3d_scale
		RenderingServer.viewport_set_scaling_3d_scale(root.get_viewport_rid(), scale)


static func _draw(state: Dictionary) -> void:
	for emitter: Node in state.emitters:
		if state.emitters[emitter] > 2 * FRAME_SECONDS:
			emitter.request_particles_process(minf(state.emitters[emitter], 2 * emitter.lifetime))
		state.emitters[emitter] = 0.0
	RenderingServer.force_draw(false, state.undrawn)
	state.undrawn = 0.0


static func _drawing_is_awaited() -> bool:
	if RenderingServer.frame_post_draw.has_connections():
		return true
	return RenderingServer.frame_pre_draw.get_connections().any(_is_a_scripts)


## The engine's own nodes, such as CPU particles, listen too, but only in order to be drawn.
static func _is_a_scripts(connection: Dictionary) -> bool:
	var callback: Callable = connection.callable
	if callback.get_method() == &"_signal_callback":  # an await
		return true
	var listener := callback.get_object()
	return (
		listener is Script
		or (
			listener.get_script()
			and listener is not CPUParticles2D
			and listener is not CPUParticles3D
		)
	)
