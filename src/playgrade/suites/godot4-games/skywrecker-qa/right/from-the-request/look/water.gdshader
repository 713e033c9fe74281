shader_type spatial;
render_mode unshaded;

uniform vec3 deep : source_color = vec3(0.16, 0.45, 0.58);
// Set by the site, since the built-in clock runs on while the game is paused.
uniform float time = 0.0;

varying vec2 place;

void vertex() {
	place = VERTEX.xz;
}

void fragment() {
	float swell = sin(place.y * 0.9 + sin(place.x * 0.35 + time) * 1.6) * sin(place.x * 0.21 + place.y * 0.13);
	ALBEDO = deep + vec3(0.09) * smoothstep(0.7, 0.85, swell);
}
