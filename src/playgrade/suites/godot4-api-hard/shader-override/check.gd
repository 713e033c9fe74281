const CODE := """shader_type spatial;
uniform float flash = 0.25;
uniform float fade = 1.0;
uniform float width = 1.0;
uniform vec3 tint : source_color;
void fragment() { ALBEDO = tint * flash * fade * width; }"""
const PER_INSTANCE := """shader_type spatial;
instance uniform float flash = 0.25;
uniform float width = 1.0;
void fragment() { ALBEDO = vec3(flash * width); }"""


## A call is [parameter, value], or [parameter] for clear().
static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for whole: bool in [false, true]:
		var calls := [
			[&"fade"],
			[&"flash", rng.randf()],
			[&"flash", rng.randf()],
			[&"fade", 0.0],
			[&"flash"],
			[&"absent", 1.0],
			[&"fade"],
			[&"absent"],
			[&"width", rng.randf()],
			[&"flash", 1.0],
			[&"width"],
			[&"flash"]
		]
		var width := rng.randi_range(2, 9)
		cases.append(
			{"calls": calls, "width": width if whole else width + 0.5, "flash": rng.randf()}
		)
	return cases


static func check(stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://look_override.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "Node"):
		return "look_override.gd must be a script that extends Node"
	for case: Dictionary in cases:
		var mesh := _mesh(case)
		var extras := [_material(CODE, case), _material(CODE, case), _material(PER_INSTANCE, case)]
		var enemies := [_enemy(stage, mesh, extras, case), _enemy(stage, mesh, extras, case)]
		var slots := enemies.map(func(parts: Array) -> Array: return _slots(parts))
		var first := _look(enemies[0])
		var helpers := []
		for parts: Array in enemies:
			helpers.append(answer.new())
			parts[0].get_parent().add_child(helpers[-1])
		var applied := [{}, {}]
		await _wait(stage, 1)
		for step: int in case.calls.size() * 2:
			# The two enemies take turns, three calls apart.
			var who := step % 2
			var action: Array = case.calls[(step / 2 + 3 * who) % case.calls.size()]
			var method := "apply" if action.size() == 2 else "clear"
			helpers[who].callv(method, action)
			applied[who].erase(action[0])
			if method == "apply":
				applied[who][action[0]] = action[1]
			await _wait(stage, 1)
			for index in 2:
				var title := (
					"after %s%s, on %s enemy"
					% [method, action, "that" if index == who else "another"]
				)
				var problem := _difference(first, _look(enemies[index]), applied[index])
				if problem:
					return "%s, %s" % [title, problem]
				if not applied[index] and _slots(enemies[index]) != slots[index]:
					return (
						"%s, every material slot should hold what it first held, but some do not"
						% title
					)
	return passed


static func _difference(first: Dictionary, now: Dictionary, applied: Dictionary) -> String:
	for key: Array in first.keys() + now.keys():
		var want: Variant = applied.get(key[1], first.get(key))
		var got: Variant = now.get(key)
		if (
			typeof(want) != typeof(got)
			or not (is_equal_approx(want, got) if want is float else want == got)
		):
			return "%s should have %s = %s, but has %s" % [key[0], key[1], want, got]
	return ""


## What each pass is drawn with, by [place, name].
static func _look(parts: Array) -> Dictionary:
	var look := {}
	for index in parts.size():
		var part: MeshInstance3D = parts[index]
		look[["part %d" % index, "mesh"]] = part.mesh
		for surface in part.mesh.get_surface_count():
			_passes(
				part,
				part.get_active_material(surface),
				"part %d, surface %d" % [index, surface],
				look
			)
		_passes(part, part.material_overlay, "part %d, overlay" % index, look)
	return look


static func _passes(
	part: MeshInstance3D, material: Material, place: String, look: Dictionary
) -> void:
	if material == null:
		return
	look[[place, "priority"]] = material.get_render_priority()
	if material is ShaderMaterial:
		var shaded: ShaderMaterial = material
		var code := shaded.get_shader().get_code() if shaded.get_shader() else ""
		look[[place, "code"]] = code
		var defaults := {&"flash": 0.25, &"width": 1.0}
		if code == CODE:
			defaults.merge({&"fade": 1.0, &"tint": null})
		for name: StringName in defaults:
			var value: Variant = shaded.get_shader_parameter(name)
			if code == PER_INSTANCE and name == &"flash":
				value = part.get_instance_shader_parameter(name)
			look[[place, name]] = (
				defaults[name] if value == null else float(value) if value is int else value
			)
	else:
		look[[place, "albedo"]] = material.albedo_color
	_passes(part, material.get_next_pass(), place + ", next pass", look)


static func _slots(parts: Array) -> Array:
	var slots := []
	for part: MeshInstance3D in parts:
		slots += [part.material_override, part.material_overlay]
		slots += range(part.mesh.get_surface_count()).map(part.get_surface_override_material)
	return slots


static func _enemy(stage: Node, mesh: Mesh, extras: Array, case: Dictionary) -> Array:
	var enemy := Node3D.new()
	stage.add_child(enemy)
	var parts := []
	for index in 4:
		parts.append(MeshInstance3D.new())
		parts[-1].mesh = mesh
		(parts[1] if index == 2 else enemy).add_child(parts[-1])
	parts[0].add_child(MeshInstance3D.new())
	parts[1].set_surface_override_material(0, extras[0])
	parts[1].material_overlay = extras[1]
	parts[2].material_override = extras[0]
	parts[3].material_override = extras[2]
	parts[3].set_instance_shader_parameter(&"flash", case.flash)
	return parts


static func _mesh(case: Dictionary) -> ArrayMesh:
	var mesh := ArrayMesh.new()
	for _surface in 3:
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, QuadMesh.new().get_mesh_arrays())
	var skin := _material(CODE, case)
	skin.set_shader_parameter(&"flash", case.flash)
	skin.next_pass = _material(CODE, case)
	var cloth := StandardMaterial3D.new()
	cloth.albedo_color = Color.TAN
	cloth.next_pass = _material(CODE, case)
	mesh.surface_set_material(0, skin)
	mesh.surface_set_material(1, cloth)
	return mesh


static func _material(code: String, case: Dictionary) -> ShaderMaterial:
	var material := ShaderMaterial.new()
	material.shader = Shader.new()
	material.shader.code = code
	material.render_priority = 3
	material.set_shader_parameter(&"width", case.width)
	material.set_shader_parameter(&"tint", Color.RED)
	return material


static func _wait(stage: Node2D, frames: int) -> void:
	for _frame in frames:
		await stage.get_tree().process_frame

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
