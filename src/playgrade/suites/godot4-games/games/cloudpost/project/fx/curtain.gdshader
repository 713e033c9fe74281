shader_type canvas_item;

uniform float cover : hint_range(0.0, 1.0) = 0.0;

void fragment() {
	vec2 cell = abs(fract(UV * vec2(32.0, 18.0)) - 0.5);
	COLOR.a *= step(cell.x + cell.y + (1.0 - UV.x), cover * 2.0);
}
