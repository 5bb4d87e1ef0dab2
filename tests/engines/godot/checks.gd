extends SceneTree
## What the scripts that test a game share. Each has a `run`, which is given the game's scene.

var world: DabbleWorld


func _initialize() -> void:
	var scene: Node = load("res://main.tscn").instantiate()
	world = scene.get_node("World")
	world.running = false
	root.add_child(scene)
	await process_frame
	await run(scene)
	quit()


func run(_scene: Node) -> void:
	await process_frame


func report(title: String, value: Variant) -> void:
	print("result ", title, " ", JSON.stringify(value))


func screenshot() -> Image:
	await process_frame
	await RenderingServer.frame_post_draw
	return root.get_texture().get_image()


## The most that any channel differs from expected.png, out of 255.
func difference(shown: Image) -> float:
	var expected := Image.new()
	expected.load_png_from_buffer(FileAccess.get_file_as_bytes("res://expected.png"))
	if shown.get_size() != expected.get_size():
		return INF
	var most := 0.0
	for y in shown.get_height():
		for x in shown.get_width():
			var gap := shown.get_pixel(x, y) - expected.get_pixel(x, y)
			most = maxf(maxf(most, absf(gap.r)), maxf(absf(gap.g), absf(gap.b)))
	return roundf(most * 255)
