extends "checks.gd"


func run(scene: Node) -> void:
	for i in 90:
		world.step()
	world.get_node("View").free()
	var back := DabbleView.new()
	back.front_limited = true
	back.front_z = 1
	var front := DabbleView.new()
	front.back_limited = true
	front.back_z = 1
	for node: Node in [Camera2D.new(), back, front]:
		scene.add_child(node)
	report("split", difference(await screenshot()))

	var uploaded := back.uploaded_bytes
	world.step()
	await screenshot()
	report("uploaded", back.uploaded_bytes - uploaded)

	var sheet := Polygon2D.new()
	sheet.polygon = [Vector2(-160, -90), Vector2(160, -90), Vector2(160, 90), Vector2(-160, 90)]
	sheet.material = back.get_light_material()
	scene.add_child(sheet)
	var lit := await screenshot()
	for place: Array in [["far", 0, 179], ["near", 160 + 48, 90 - 32]]:
		var color := lit.get_pixel(place[1], place[2])
		report(place[0], [color.r8, color.g8, color.b8, color.a8])
