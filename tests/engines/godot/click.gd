extends "checks.gd"


func run(scene: Node) -> void:
	await screenshot()
	var click := InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.button_mask = MOUSE_BUTTON_MASK_LEFT
	click.pressed = true
	click.position = Vector2(80, 22)
	root.push_input(click, true)
	for i in 90:
		world.step()
	report("duckling", world.get_property("duckling.transform.position"))

	var early := DabbleInstance.new()
	early.effect = "hearts"
	early.overrides = {"liquid.waves.swell": 1.0, "emitters.0.burst": 3}
	early.set_property("emitters.0.spawn_rate", 7)
	scene.add_child(early)
	var paths := ["emitters.0.spawn_rate", "emitters.0.burst", "liquid"]
	report("early", paths.map(early.get_property))
	scene.remove_child(world)
	report("alone", early.handle == 0 and early._get_configuration_warnings().size() == 1)
	scene.add_child(world)
	await process_frame
	report("joined", paths.map(early.get_property))
