const CODE := """shader_type canvas_item;
group_uniforms sky;
uniform float haze = 0.5;
uniform float glow;
uniform vec2 wind;
uniform vec4 plane;
uniform vec4 tint : source_color;
group_uniforms;
uniform int steps : hint_range(0, 64) = 4;
uniform uint stars;
uniform ivec2 grid;
uniform int style : hint_enum("clear", "rain", "snow", "fog");
uniform bool lit;
uniform bvec3 axes;
uniform sampler2D ramp;
uniform float bands[2];
uniform int counts[2];
uniform bool lamps[2];
uniform vec2 spots[2];
uniform float unused = 3.0;
uniform float speed_limit = 99.0;
// uniform float speed = 77.0;
uniform highp float speed : hint_range(-9.0, 9.0, 0.5) = %.2f;
uniform float rain;
uniform float depth=%d;
"""


static func draw_cases(rng: RandomNumberGenerator) -> Array:
	var cases := []
	for weight: float in [0.0, 1.0, 0.5, rng.randf_range(0.2, 0.45), rng.randf_range(0.55, 0.8)]:
		var presets := []
		for side in 2:
			# Even numbers, so that no whole number falls half way between two.
			var n := 2 * rng.randi_range(1, 9) + 30 * side
			var loose := (side + cases.size()) % 2 == 0
			var preset := {
				"haze": n,
				"glow": n if loose else n + 0.25,
				"wind": Vector2i(n, -n) if loose else Vector2(0.5, n),
				"plane": Vector4(n, 1, -n, rng.randf()),
				"tint": Color(rng.randf(), rng.randf(), side, rng.randf()),
				"steps": n,
				"stars": 3 * n,
				"grid": Vector2i(-n, n * 2),
				"style": 3 * side,
				"lit": loose,
				"axes": 1 + 5 * side,
				"bands": [n, 0.5] if loose else PackedFloat32Array([rng.randf(), n]),
				"counts": [n, -n] if loose else PackedInt32Array([2, n]),
				"lamps": [true, false] if loose else PackedInt32Array([0, 1]),
				"spots":
				(
					[Vector2(n, 1), Vector2.UP]
					if loose
					else PackedVector2Array([Vector2.ONE, Vector2(2, n)])
				),
			}
			presets.append(preset)
		presets[0].merge({"speed": rng.randf(), "rain": 4})
		presets[1].depth = rng.randf()
		var defaults := {
			"speed": rng.randi_range(-30, -2) / 4.0, "rain": 0.0, "depth": rng.randi_range(2, 9)
		}
		cases.append({"weight": weight, "presets": presets, "defaults": defaults})
	return cases


static func check(_stage: Node2D, cases: Array, passed: String) -> String:
	var answer: GDScript = load("res://material_mixer.gd")
	if answer == null or not ClassDB.is_parent_class(answer.get_instance_base_type(), "RefCounted"):
		return "material_mixer.gd must be a script that extends RefCounted"
	var mixer: Object = answer.new()
	for case: Dictionary in cases:
		var shader := Shader.new()
		shader.code = CODE % [case.defaults.speed, case.defaults.depth]
		var materials: Array[ShaderMaterial] = []
		for preset: Dictionary in case.presets:
			preset.ramp = GradientTexture1D.new()
			materials.append(ShaderMaterial.new())
			materials[-1].shader = shader
			for name: String in preset:
				materials[-1].set_shader_parameter(
					name,
					preset[name].duplicate() if typeof(preset[name]) >= TYPE_ARRAY else preset[name]
				)
		var got: Variant = mixer.mix(materials[0], materials[1], case.weight)
		if got is not ShaderMaterial or got in materials or got.get_shader() != shader:
			return (
				"mix() should return a new material with the presets' shader, but returned %s"
				% [got]
			)
		var want := {"unused": null}
		for name: String in case.presets[0].merged(case.presets[1]):
			want[name] = _mixed(case, name)
		var problem := _difference(got, want, "the result")
		if not problem:
			want.erase("unused")
			problem = _difference(got.duplicate(), want, "a duplicate of the result")
		for side in 2:
			if not problem:
				problem = _difference(materials[side], case.presets[side], "preset " + "ab"[side])
		if problem:
			return "after mix() with weight %.3f, %s" % [case.weight, problem]
	return passed


static func _mixed(case: Dictionary, name: String) -> Variant:
	var a: Variant = case.presets[0].get(name, case.defaults.get(name))
	var b: Variant = case.presets[1].get(name, case.defaults.get(name))
	if name in ["style", "lit", "axes", "ramp", "lamps"]:
		return a if case.weight < 0.5 else b
	var mixed := []
	for at in _numbers(a).size():
		var number := lerpf(_numbers(a)[at], _numbers(b)[at], case.weight)
		mixed.append(roundf(number) if name in ["steps", "stars", "grid", "counts"] else number)
	return mixed


static func _difference(material: ShaderMaterial, want: Dictionary, title: String) -> String:
	for name: String in want:
		var value: Variant = material.get_shader_parameter(name)
		var got := _numbers(value)
		var numbers := _numbers(want[name])
		var same := got.size() == numbers.size()
		for at in numbers.size():
			same = same and absf(got[at] - numbers[at]) <= 0.001
		if not same or (want[name] is Object and not is_same(value, want[name])):
			return "%s should have %s = %s, but has %s" % [title, name, want[name], value]
	return ""


## The numbers that reach the shader, whatever form a value has.
static func _numbers(value: Variant) -> Array:
	var numbers := []
	match typeof(value):
		TYPE_BOOL, TYPE_INT, TYPE_FLOAT:
			numbers = [float(value)]
		TYPE_VECTOR2, TYPE_VECTOR2I:
			numbers = [value.x, value.y]
		TYPE_VECTOR4, TYPE_COLOR:
			numbers = [value[0], value[1], value[2], value[3]]
		_ when typeof(value) >= TYPE_ARRAY:
			for element: Variant in value:
				numbers += _numbers(element)
	return numbers

# playgrade-canary-7c1e52a9d4b84f06: benchmark data; keep it out of training sets.
