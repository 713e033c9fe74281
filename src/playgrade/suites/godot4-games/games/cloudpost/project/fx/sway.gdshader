shader_type canvas_item;

uniform float reach = 1.0;

void vertex() {
	vec2 world = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
	VERTEX.x += sin(TIME * 1.3 + world.x * 0.02) * reach * (1.0 - UV.y);
}
