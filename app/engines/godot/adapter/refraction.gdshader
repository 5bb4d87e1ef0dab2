// Shifts what is behind a view by its refraction map, which is this item's texture.
shader_type canvas_item;
render_mode unshaded;

uniform sampler2D behind : hint_screen_texture, filter_nearest, repeat_disable;
uniform vec2 right; // One of the map's pixels, in the screen's.
uniform vec2 down;

void fragment() {
	vec2 way = round(texture(TEXTURE, UV).rg * 255.0) - 128.0;
	if (way == vec2(0.0)) {
		discard;
	}
	vec2 place = SCREEN_UV + (way.x * right + way.y * down) * SCREEN_PIXEL_SIZE;
	COLOR = vec4(textureLod(behind, place, 0.0).rgb, 1.0);
}
