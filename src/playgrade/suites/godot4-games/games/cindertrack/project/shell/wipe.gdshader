shader_type canvas_item;

uniform float progress = 1.0;

void fragment() {
	float lane = floor(UV.y * 6.0);
	COLOR.a *= step(progress * 1.5 - lane * 0.09, UV.x - 0.001);
}
