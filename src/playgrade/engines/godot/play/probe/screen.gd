## Where things are on the screen, by geometry alone. It works without a window.

const Values := preload("values.gd")

const FAINTEST := 0.05


static func op_project(_state: Dictionary, request: Dictionary, root: Node) -> Dictionary:
	var spot: Variant = Values.point(request.point)
	return {"point": Values.encode(_project(world_viewport(root, spot is Vector3), spot))}


static func op_locate(_state: Dictionary, _request: Dictionary, node: Node) -> Dictionary:
	return {"box": box_of(node, true)}


## [left, top, right, bottom] around what the node shows, or null.
static func box_of(node: Node, with_children: bool) -> Variant:
	var spots := []
	for part: Node in family(node) if with_children else [node]:
		for corner: Variant in _corners(part):
			var spot: Variant = null
			if part is CanvasItem:
				spot = _to_root(part.get_viewport()) * part.get_canvas_transform() * corner
			else:
				spot = _project(part.get_viewport(), corner)
			if spot != null and spot.is_finite():
				spots.append(spot)
	var ends: Variant = _extent(spots)
	return [ends[0].x, ends[0].y, ends[1].x, ends[1].y] if ends else null


## The lowest and highest corner of what the node and its children show, or null.
static func world_bounds(node: Node) -> Variant:
	var corners := []
	for part: Node in family(node):
		if (part is Node3D) == (node is Node3D):
			corners.append_array(_corners(part))
	return _extent(corners)


static func family(node: Node) -> Array:
	return [node] + node.find_children("*", "", true, false)


## Visible, and not faded out, as far as its own settings and its parents' go.
static func is_shown(node: Node) -> bool:
	if node is Node3D:
		return (node as Node3D).is_visible_in_tree()
	if node is not CanvasItem:
		return node.get("visible") != false
	var item := node as CanvasItem
	var window := item.get_window()
	if not item.is_visible_in_tree() or not (window.visible or window.get_parent() == null):
		return false
	var alpha := item.self_modulate.a
	while item:
		alpha *= item.modulate.a
		item = item.get_parent() as CanvasItem
	return alpha > FAINTEST


## The viewport that shows the world: the window's, unless the camera is in a nested one.
static func world_viewport(root: Node, is_3d: bool) -> Viewport:
	var window := root as Viewport
	if _has_camera(window, is_3d):
		return window
	for nested: Viewport in root.find_children("*", "SubViewport", true, false):
		if _has_camera(nested, is_3d):
			return nested
	return window


static func _has_camera(viewport: Viewport, is_3d: bool) -> bool:
	return viewport.get_camera_3d() != null if is_3d else viewport.get_camera_2d() != null


static func _project(viewport: Viewport, spot: Variant) -> Variant:
	if spot is Vector2:
		return _to_root(viewport) * viewport.canvas_transform * spot
	var camera := viewport.get_camera_3d()
	if camera == null or camera.is_position_behind(spot):
		return null
	return _to_root(viewport) * camera.unproject_position(spot)


static func _to_root(viewport: Viewport) -> Transform2D:
	var parent := viewport.get_parent()
	if parent == null:
		return viewport.global_canvas_transform
	var outer := _to_root(parent.get_viewport())
	if viewport is Window:
		return outer * Transform2D(0, viewport.position) * viewport.get_final_transform()
	if parent is SubViewportContainer:
		var zoom: float = parent.stretch_shrink if parent.stretch else 1
		outer *= parent.get_global_transform_with_canvas().scaled_local(Vector2(zoom, zoom))
	return outer * viewport.get_final_transform()


## The corners of what this one node draws, in the world.
static func _corners(node: Node) -> Array:
	if not is_shown(node):
		return []
	if node is GeometryInstance3D:
		var solid: AABB = (node as GeometryInstance3D).get_aabb()
		var pose: Transform3D = (node as Node3D).global_transform
		return range(8).map(func(corner: int) -> Vector3: return pose * solid.get_endpoint(corner))
	if node is not CanvasItem:
		return []
	var flat := _drawn_rect(node)
	if flat.size == Vector2.ZERO:
		return []
	var place := (node as CanvasItem).get_global_transform()
	var others := [Vector2(flat.end.x, flat.position.y), Vector2(flat.position.x, flat.end.y)]
	return ([flat.position, flat.end] + others).map(func(at: Vector2) -> Vector2: return place * at)


static func _drawn_rect(item: CanvasItem) -> Rect2:
	if item is Control:
		return Rect2(Vector2.ZERO, item.size)
	if item is TileMapLayer and item.tile_set:
		var cells: Rect2i = item.get_used_rect()
		return Rect2(cells.position * item.tile_set.tile_size, cells.size * item.tile_set.tile_size)
	if item is Polygon2D and item.polygon:
		var ends: Array = _extent(Array(item.polygon))
		return Rect2(ends[0] + item.offset, ends[1] - ends[0])
	return RenderingServer.debug_canvas_item_get_rect(item.get_canvas_item())


static func _extent(spots: Array) -> Variant:
	if spots.is_empty():
		return null
	var ends := [spots[0], spots[0]]
	for spot: Variant in spots:
		ends = [ends[0].min(spot), ends[1].max(spot)]
	return ends
