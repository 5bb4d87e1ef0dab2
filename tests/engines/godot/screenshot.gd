extends "checks.gd"


func run(_scene: Node) -> void:
	for i in 90:
		world.advance(1.0 / 60)
	report("difference", difference(await screenshot()))
	report("hash", world.get_state_hash())
