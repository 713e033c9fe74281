// A faceted bubble, clear in the middle so that the car shows, and bright at the rim.
shader_type spatial;
render_mode unshaded;

void fragment() {
	vec3 normal = normalize(cross(dFdx(VERTEX), dFdy(VERTEX)));
	float rim = 1.0 - abs(dot(normal, VIEW));
	ALBEDO = mix(COLOR.rgb, vec3(0.55, 0.95, 1.0), rim);
	ALPHA = mix(0.3, 0.9, rim);
}
