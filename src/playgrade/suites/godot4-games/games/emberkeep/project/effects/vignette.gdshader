shader_type canvas_item;

uniform vec4 shade : source_color = vec4(0.04, 0.03, 0.07, 0.55);

void fragment() {
	float edge = smoothstep(0.32, 0.78, length(UV - 0.5));
	COLOR = vec4(shade.rgb, shade.a * edge);
}
