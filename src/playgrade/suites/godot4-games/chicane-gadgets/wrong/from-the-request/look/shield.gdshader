// A faceted bubble: clear where it faces the camera, and bright at its rim.
shader_type spatial;
render_mode unshaded;

void fragment() {
	vec3 normal = normalize(cross(dFdx(VERTEX), dFdy(VERTEX)));
	float rim = 1.0 - abs(dot(normal, VIEW));
	ALBEDO = mix(COLOR.rgb, vec3(0.7, 0.97, 1.0), rim);
	ALPHA = 0.3 + 0.6 * rim;
}
