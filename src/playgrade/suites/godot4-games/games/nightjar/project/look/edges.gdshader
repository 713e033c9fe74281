shader_type canvas_item;
// Reddens the edges of the screen during a hunt.

uniform vec4 tint : source_color = vec4(0.9, 0.1, 0.1, 0.4);

void fragment() {
	vec2 edge = abs(UV - 0.5) * 2.0;
	float rim = smoothstep(0.88, 1.0, max(edge.x, edge.y));
	COLOR = vec4(tint.rgb, tint.a * rim * (0.75 + 0.25 * sin(TIME * 7.0)));
}
