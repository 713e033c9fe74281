shader_type spatial;
render_mode unshaded;

uniform vec3 deep_color : source_color;
uniform vec3 crest_color : source_color;
uniform float speed = 1.0;
// Seconds of play, set by the pool, so that the ripples stop while the game is paused.
uniform float clock = 0.0;

varying vec2 place;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xz;
}

void fragment() {
	vec2 uv = vec2(place.x + place.y * 0.5, place.y) * 1.2;
	vec2 inside = fract(uv);
	vec2 cell = floor(uv) + step(inside.x, inside.y) * 0.4;
	float wave = sin(cell.x * 1.3 + clock * speed) * sin(cell.y * 1.9 - clock * speed * 0.7);
	ALBEDO = mix(deep_color, crest_color, wave * 0.4 + 0.4);
}
