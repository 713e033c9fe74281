shader_type canvas_item;

uniform vec4 deep : source_color = vec4(0.1, 0.4, 0.6, 1.0);
uniform vec4 shallow : source_color = vec4(0.3, 0.8, 0.8, 1.0);
uniform float shore = 52.0;
uniform float time = 0.0;

varying vec2 place;

void vertex() {
	place = VERTEX;
}

void fragment() {
	float near = clamp(place.x / shore, 0.0, 1.0);
	float swell = sin(place.x * 0.28 - time * 1.6 + sin(place.y * 0.11 + time * 0.5) * 1.6);
	float foam = smoothstep(0.8, 1.0, swell) * (0.1 + 0.5 * near * near);
	COLOR = vec4(mix(mix(deep.rgb, shallow.rgb, near), vec3(1.0), foam), 1.0);
}
