// Arrows that run towards the pad's -Z.
shader_type spatial;
render_mode unshaded;

varying vec2 spot;

void vertex() {
	spot = VERTEX.xz;
}

void fragment() {
	float band = fract((spot.y - abs(spot.x)) / 2.4 + TIME * 2.0);
	ALBEDO = mix(vec3(0.05, 0.15, 0.45), vec3(0.3, 0.95, 1.0), step(0.5, band));
}
