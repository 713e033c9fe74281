// Flat-shaded vertex colours under a fixed sun. Where a vertex's alpha is 0, it takes the paint.
shader_type spatial;
render_mode unshaded;

uniform vec3 paint : source_color = vec3(1.0);
uniform float shading : hint_range(0.0, 1.0) = 1.0;

void fragment() {
	vec3 normal = mat3(INV_VIEW_MATRIX) * normalize(cross(dFdx(VERTEX), dFdy(VERTEX)));
	normal *= sign(dot(mat3(VIEW_MATRIX) * normal, VIEW));
	float light = 0.76 + 0.3 * dot(normal, vec3(-0.42, 0.8, 0.42));
	ALBEDO = COLOR.rgb * mix(paint, vec3(1.0), COLOR.a) * mix(1.0, light, shading);
}
