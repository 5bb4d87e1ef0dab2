// Colours an indexed page of a Dabble atlas in Godot 4. A pixel's grey level is its index.
shader_type canvas_item;

/** The atlas's palettes.png. */
uniform sampler2D palettes : source_color, filter_nearest;
/** Which palette, counted from 0 at the top. */
uniform int row = 0;

varying vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	// texelFetch never blends neighbouring indices, whatever the node's texture filter is.
	ivec2 size = textureSize(TEXTURE, 0);
	float grey = texelFetch(TEXTURE, clamp(ivec2(UV * vec2(size)), ivec2(0), size - 1), 0).r;
	COLOR = texelFetch(palettes, ivec2(int(grey * 255.0 + 0.5), row), 0) * tint;
}
