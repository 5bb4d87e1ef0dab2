extends SceneTree
## Draws the sprites of the atlas in `art`, and reports what Godot made of their resources.


func _initialize() -> void:
	RenderingServer.set_default_clear_color(Color.BLACK)
	add_sprite("all", "day", Vector2(16, 16)).scale *= 2
	var tinted := add_sprite("all", "night", Vector2(48, 16))
	tinted.scale *= 2
	tinted.modulate = Color(1, 1, 0)
	var knight := add_sprite("knight", "day", Vector2(8, 48))
	var flipped := add_sprite("knight", "day", Vector2(24, 48))
	flipped.flip_h = true
	await process_frame
	await RenderingServer.frame_post_draw
	var shown := root.get_texture().get_image()
	shown.convert(Image.FORMAT_RGBA8)
	report("pixels", Array(shown.get_region(Rect2i(0, 0, 64, 32)).get_data()))
	report("places", lit_around(shown, knight.position) + lit_around(shown, flipped.position))

	var frames := knight.sprite_frames
	var animations := {}
	for title in frames.get_animation_names():
		var milliseconds: Array[int] = []
		for i in frames.get_frame_count(title):
			milliseconds.append(roundi(1000 * frames.get_frame_duration(title, i) / frames.get_animation_speed(title)))
		animations[title] = {"loops": frames.get_animation_loop(title), "milliseconds": milliseconds}
	report("animations", animations)
	report("events", frames.get_meta("events").get(&"attack"))
	var boxes: Dictionary = frames.get_frame_texture("attack", 0).get_meta("boxes")
	for title: String in boxes:
		boxes[title] = var_to_str(boxes[title])
	report("boxes", boxes)
	quit()


func add_sprite(title: String, palette: String, place: Vector2) -> AnimatedSprite2D:
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = load("res://art/godot/%s.tres" % title)
	sprite.material = load("res://art/godot/materials/%s.tres" % palette)
	sprite.position = place
	root.add_child(sprite)
	return sprite


## The pixels near `origin` that are not black, as offsets from it.
func lit_around(shown: Image, origin: Vector2i) -> Array[Array]:
	var places: Array[Array] = []
	for y in range(-6, 6):
		for x in range(-6, 6):
			if shown.get_pixelv(origin + Vector2i(x, y)) != Color.BLACK:
				places.append([x, y])
	return places


func report(title: String, value: Variant) -> void:
	print("result ", title, " ", JSON.stringify(value))
