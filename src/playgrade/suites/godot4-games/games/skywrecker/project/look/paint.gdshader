shader_type spatial;
render_mode diffuse_lambert, specular_disabled;
// Vertex colours. Their alpha picks a finish: 1 plain, 0.75 earth, 0.5 brickwork, 0.25 boards.

varying vec3 place;
varying vec3 facing;

float speckle(vec2 cell) {
	return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 437.585);
}

void vertex() {
	place = VERTEX;
	facing = NORMAL;
}

void fragment() {
	vec2 wall = abs(facing.y) > 0.6 ? place.xz : vec2(place.x + place.z, place.y);
	float shade = 1.0;
	if (COLOR.a < 0.37) {
		shade = (0.88 + 0.12 * speckle(vec2(floor(wall.x * 2.0), 1.0))) * (fract(wall.x * 2.0) < 0.16 ? 0.8 : 1.0);
	} else if (COLOR.a < 0.62) {
		float course = floor(wall.y * 2.0);
		shade = (0.84 + 0.16 * speckle(vec2(floor(wall.x + course * 0.5), course))) * (fract(wall.y * 2.0) < 0.16 ? 0.85 : 1.0);
	} else if (COLOR.a < 0.87) {
		shade = 0.93 + 0.04 * speckle(floor(wall / 3.0)) + 0.03 * speckle(floor(wall));
	}
	ALBEDO = COLOR.rgb * shade;
}
