shader_type canvas_item;

// The sheet is a mask: red is the kit, green is skin and blue is white trim.
uniform vec4 kit : source_color = vec4(0.9, 0.2, 0.25, 1.0);
uniform vec4 skin : source_color = vec4(0.85, 0.62, 0.45, 1.0);

void fragment() {
	vec3 mask = COLOR.rgb;
	COLOR.rgb = mask.r * kit.rgb + mask.g * skin.rgb + mask.b + vec3(0.05, 0.04, 0.07);
}
