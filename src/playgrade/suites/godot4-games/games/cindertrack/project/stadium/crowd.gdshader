shader_type canvas_item;

uniform float clock = 0.0;
uniform float excitement = 0.15;

void fragment() {
	float seat = floor(UV.x * 40.0);
	float seated = step(0.24, UV.y) * step(UV.y, 0.95);
	float bounce = sin(clock * 9.0 + seat * 2.4) * excitement * 0.022 * seated;
	COLOR = texture(TEXTURE, UV + vec2(0.0, bounce));
}
