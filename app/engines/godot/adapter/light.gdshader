// Multiplies a sprite by a view's light map.
shader_type canvas_item;

uniform sampler2D light_map : filter_nearest, repeat_disable, hint_default_white;
uniform mat4 to_map; // From the canvas to the map's UV.

varying vec2 map_uv;

void vertex() {
	map_uv = (to_map * MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
}

void fragment() {
	COLOR.rgb *= texture(light_map, map_uv).rgb;
}
