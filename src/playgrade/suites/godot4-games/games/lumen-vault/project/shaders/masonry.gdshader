shader_type spatial;
render_mode specular_disabled;

// Blocks laid out in world space, each cut into two facets.
uniform vec3 top_color : source_color;
uniform vec3 side_color : source_color;
uniform vec3 band_color : source_color;

varying vec3 place;
varying vec3 facing;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	facing = abs(mat3(MODEL_MATRIX) * NORMAL);
}

void fragment() {
	bool level = facing.y > 0.5;
	vec2 uv = level ? place.xz * 0.5 + 0.5 : vec2((facing.x > 0.5 ? place.z : place.x) * 0.5, place.y);
	if (!level) {
		uv.x += floor(uv.y) * 0.5;
	}
	vec2 inside = fract(uv);
	float facet = step(inside.x, inside.y);
	float tone = fract(dot(floor(uv), vec2(0.37, 0.61)) + facet * 0.29);
	vec2 edge = min(inside, 1.0 - inside);
	float joint = smoothstep(0.0, 0.025, min(edge.x, edge.y));
	vec3 color = level ? top_color : (place.y < 1.0 ? band_color : side_color);
	float gloom = 1.0 - 0.6 * smoothstep(3.0, 7.0, place.y);
	ALBEDO = color * (0.92 + 0.13 * tone) * (0.78 + 0.22 * joint) * gloom;
}
