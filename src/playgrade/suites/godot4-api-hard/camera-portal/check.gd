const SETTINGS := {"position_smoothing_enabled": true, "ignore_rotation": false}


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for index in 8:
		var settings := SETTINGS.merged(
			{
				"position_smoothing_speed": rng.randf_range(2, 8),
				"rotation_smoothing_enabled": index % 4 != 0,
				"rotation_smoothing_speed": rng.randf_range(2, 6),
				"drag_horizontal_enabled": index % 2 == 1,
				"drag_vertical_enabled": index > 3,
				"drag_left_margin": rng.randf_range(0.1, 0.5),
				"drag_top_margin": rng.randf_range(0.1, 0.5),
				"process_callback": int(index % 3 != 2),
				"zoom": Vector2.ONE * [1, 2, 0.5][index % 3],
				"offset": Vector2(rng.randi_range(5, 40), -20) * mini(index, 1)
			}
		)
		cases.append(
			{
				"settings": settings,
				"step": Vector2(rng.randf_range(10, 20), rng.randf_range(-20, -10)),
				"shift": Vector2(rng.randi_range(300, 900), rng.randi_range(-900, 900)),
				"early": index % 3 == 0
			}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://portal_camera.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Camera2D"):
		return "portal_camera.gd must be a script that extends Camera2D"
	for case: Dictionary in cases:
		var camera: Camera2D = answer.new()
		var twin := Camera2D.new()
		var views := [_view(stage, camera, case.settings), _view(stage, twin, case.settings)]
		await _wait(stage, 2)
		var total := Vector2.ZERO
		for frame in 45:
			var shifts: Array = {14: [case.shift], 24: [-case.shift / 3, Vector2(7, 0)]}.get(
				frame, []
			)
			for early: bool in [true, false]:
				for shift: Vector2 in shifts if early == case.early else []:
					camera.call("carry", shift)
					total += shift
					for setting: String in case.settings:
						if camera.get(setting) != twin.get(setting):
							return (
								"%s should stay %s, but is %s"
								% [setting, twin.get(setting), camera.get(setting)]
							)
				for moved: Camera2D in [camera, twin] if early else []:
					moved.translate(case.step * (1 if frame < 20 else -1))
					moved.rotate(0.03)
			if (
				not camera.get_global_transform().is_equal_approx(
					twin.get_global_transform().translated(total)
				)
				and (
					camera.get_position().distance_to(twin.position + total) > 0.1
					or absf(camera.get_rotation() - twin.rotation) > 0.001
				)
			):
				return (
					"the camera should be at %s, turned as before, but has %s"
					% [twin.position + total, camera.get_transform()]
				)
			await _wait(stage, 1)
			var seen: Transform2D = views[0].get_canvas_transform().affine_inverse()
			var want: Transform2D = views[1].get_canvas_transform().affine_inverse().translated(
				total
			)
			var centre := Vector2(200, 150)
			if (
				(seen * centre).distance_to(want * centre) > 0.5
				or absf(seen.x.angle_to(want.x)) > 0.002
			):
				return (
					"in frame %d, the view should be at %.1v, angle %.3f, but is at %.1v, %.3f; %s"
					% [
						frame,
						want * centre,
						want.get_rotation(),
						seen * centre,
						seen.get_rotation(),
						case.settings
					]
				)
		for view: SubViewport in views:
			view.free()
	return passed


static func _view(stage: Node2D, camera: Camera2D, settings: Dictionary) -> SubViewport:
	var view := SubViewport.new()
	view.size = Vector2i(400, 300)
	for setting: String in settings:
		camera.set(setting, settings[setting])
	view.add_child(camera)
	stage.add_child(view)
	return view


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
