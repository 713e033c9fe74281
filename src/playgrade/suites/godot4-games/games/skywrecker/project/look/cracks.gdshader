shader_type spatial;
render_mode unshaded;
// Laid over a damaged block.

uniform vec4 ink : source_color = vec4(0.06, 0.05, 0.05, 0.9);
uniform float width = 0.13;

varying vec3 place;

void vertex() {
	place = VERTEX;
}

void fragment() {
	vec3 jag = abs(fract(place.yzx * 0.9) - 0.5) * 0.8;
	float a = abs(fract(dot(place + jag, vec3(0.42, 0.25, 0.33))) - 0.5);
	float b = abs(fract(dot(place - jag, vec3(-0.2, 0.36, 0.22))) - 0.5);
	ALBEDO = ink.rgb;
	ALPHA = ink.a * (min(a, b) < width * 0.5 ? 1.0 : 0.25);
}
