shader_type canvas_item;

uniform float flash = 0.0;
uniform float frost = 0.0;

void fragment() {
	vec3 cold = mix(COLOR.rgb, vec3(0.45, 0.8, 1.0), 0.65 * frost);
	COLOR.rgb = mix(cold, vec3(1.0), 0.85 * flash);
}
