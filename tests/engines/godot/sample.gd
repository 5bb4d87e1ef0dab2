extends "checks.gd"


func run(scene: Node) -> void:
	var splashes := []
	scene.get_node("Player/DabbleBody").splashed.connect(splashes.append)
	world.running = true
	Input.action_press(&"ui_right")
	for frame in 600:
		if frame == 130:
			Input.action_release(&"ui_right")
		await physics_frame
	report("splashes", splashes.size())
	report("player", scene.get_node("Player").position.y)
	var spider: DabbleInstance = world.get_node("Spider")
	report("spider", spider.position.y)
	report("depth", world.get_liquid_at(Vector2(224, 150)).depth)

	var fountain: DabbleInstance = world.get_node("Fountain")
	fountain.set_property("tags", {"names": ['say "hi"\n']})
	report("tags", fountain.get_property("tags"))
	world.running = false
	var state := world.save_state()
	var known := world.get_state_hash()
	world.advance(0.2)
	world.restore_state(state)
	report("restored", world.get_state_hash() == known)

	var before: int = DabbleLibrary.world_info(world.handle)[7]
	var tuned := DabbleInstance.new()
	tuned.effect = "fountain"
	tuned.overrides = {"emitters.0.burst": 1}
	world.add_child(tuned)
	report("strays", DabbleLibrary.world_info(world.handle)[7] - before - tuned.get_particle_count())
	tuned.free()

	var poses := []
	for way: Array in [[0.5, 1, false], [-1.0, -1, false], [0.25, -1, true], [0.25, 1, true]]:
		fountain.transform = Transform2D(way[0], Vector2(32, 48)).scaled_local(Vector2(way[1], 1))
		fountain.flip_h = way[2]
		world.step()
		var pose := DabbleLibrary.entity_pose(world.handle, fountain.handle)
		poses.append([pose[0], pose[1], snappedf(pose[4], 0.125), pose[7]])
	report("poses", poses)

	# A static body carries the spider up, and once that and the tiles go, it falls.
	var ledge: Node2D = scene.get_node("Ledge")
	spider.position = ledge.position - Vector2(0, 20)
	spider.set_property("patrol.speed", 0)
	for i in 120:
		ledge.position.y -= 0.25
		world.step()
	report("ledge", ledge.position.y - 3 - spider.position.y)
	ledge.free()
	scene.get_node("Ground").clear()
	scene.get_node("Solids").refresh(scene.get_node("Ground"))
	world.get_node("Pond").free()
	for i in 120:
		world.step()
	report("fallen", spider.position.y)
