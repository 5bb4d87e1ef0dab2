extends "checks.gd"


func run(_scene: Node) -> void:
	world.running = true
	var fountain := DabbleInstance.new()
	fountain.effect = "fountain"
	world.add_child(fountain)
	var known := 0.0
	while true:
		await RenderingServer.frame_post_draw
		var rate: float = fountain.get_property("emitters.0.spawn_rate")
		if rate != known:
			known = rate
			print("rate ", rate)
