shader_type spatial;
render_mode unshaded;

void fragment() {
	ALBEDO = vec3(0.45, 0.8, 0.7);
	ALPHA = 0.3 + 0.08 * step(0.8, fract((UV.x + UV.y) * 9.0));
}
