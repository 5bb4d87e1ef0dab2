// Shifts what is behind a view by its refraction map, which is this item's texture.
shader_type canvas_item;
render_mode unshaded;

uniform sampler2D behind : hint_screen_texture, filter_nearest, repeat_disable;

void fragment() {
	// These slopes turn the map's pixels into the screen's, under any camera and stretch mode.
	mat2 on_map = mat2(dFdx(UV) / TEXTURE_PIXEL_SIZE, dFdy(UV) / TEXTURE_PIXEL_SIZE);
	mat2 on_screen = mat2(dFdx(SCREEN_UV), dFdy(SCREEN_UV));
	vec2 way = round(texture(TEXTURE, UV).rg * 255.0) - 128.0;
	if (way == vec2(0.0)) {
		discard;
	}
	vec2 place = SCREEN_UV + on_screen * (inverse(on_map) * way);
	COLOR = vec4(textureLod(behind, place, 0.0).rgb, 1.0);
}
