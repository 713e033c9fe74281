shader_type canvas_item;
render_mode unshaded, blend_add;

void fragment() {
	float core = 1.0 - abs(UV.y - 0.5) * 2.0;
	COLOR = vec4(1.0, 0.15 + 0.4 * core * core, 0.2, core * (0.85 + 0.15 * sin(TIME * 30.0)));
}
