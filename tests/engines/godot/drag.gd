extends "checks.gd"


func run(_scene: Node) -> void:
	await screenshot()
	for moment: Array in [[176, true], [224, true], [224, false]]:
		var mouse := InputEventMouseButton.new()
		mouse.button_index = MOUSE_BUTTON_LEFT
		mouse.button_mask = MOUSE_BUTTON_MASK_LEFT if moment[1] else 0
		mouse.pressed = moment[1]
		mouse.position = Vector2(moment[0], 90)
		root.push_input(mouse, true)
		world.step()
	world.set_value("text", {"entity": "card"})
	report("values", [world.get_value("x"), world.get_value("text")])
