extends SceneTree
## Times Dabble's frames and CPUParticles2D's updates in turn, in one run. `godot_bench.js` writes
## the project, whose prefab "effect" has the particles of one instance, and `case.json`.

const FRAMES := 150
const WARM_UP := 150

var _case: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://case.json"))
var _world := DabbleWorld.new()
var _view := DabbleView.new()
var _instances: Array[Node2D] = []
var _peers: Array[CPUParticles2D] = []


func _initialize() -> void:
	# Showing the frame is the GPU's work, and is left out for both.
	RenderingServer.render_loop_enabled = false
	root.add_child(Camera2D.new())
	_world.live_link = false
	root.add_child(_world)
	_world.add_child(_view)
	var places := RandomNumberGenerator.new()
	places.seed = 1
	var half := Vector2(root.content_scale_size) * 0.45
	for i: int in _case.instances:
		var place := Vector2(places.randf_range(-half.x, half.x), places.randf_range(-half.y, half.y))
		_add(place if _case.instances > 1 else Vector2())
	await process_frame
	_world.set_process(false)
	_world.set_physics_process(false)
	_view.set_process(false)
	await _measure()
	quit()


func _add(place: Vector2) -> void:
	var instance := DabbleInstance.new()
	instance.effect = "effect"
	var peer := CPUParticles2D.new()
	peer.amount = _case.particles
	peer.lifetime = 1.5
	peer.initial_velocity_max = 8
	peer.gravity = Vector2(0, 4)
	peer.emission_shape = CPUParticles2D.EMISSION_SHAPE_RECTANGLE
	peer.emission_rect_extents = Vector2(_case.extents[0], _case.extents[1])
	for node: Node2D in [instance, peer]:
		node.position = place
		_world.add_child(node)
	_instances.append(instance)
	_peers.append(peer)


func _measure() -> void:
	var times := {"step": [], "view": [], "frame": [], "peer": [], "bytes": []}
	for frame in WARM_UP + FRAMES:
		for peer in _peers:
			peer.set_process_internal(false)
		await process_frame
		for i in _instances.size() if _case.moving else 0:
			_instances[i].position += Vector2.from_angle(i + frame * 0.1)
			_peers[i].position = _instances[i].position
		var uploaded := _view.uploaded_bytes
		var began := Time.get_ticks_usec()
		_world.notification(Node.NOTIFICATION_PHYSICS_PROCESS)
		_world.notification(Node.NOTIFICATION_PROCESS)
		var stepped := Time.get_ticks_usec()
		_view.refresh()
		var drawn := Time.get_ticks_usec()
		for peer in _peers:
			peer.notification(Node.NOTIFICATION_INTERNAL_PROCESS)
		if frame >= WARM_UP:
			times.peer.append(Time.get_ticks_usec() - drawn)
			times.step.append(stepped - began)
			times.view.append(drawn - stepped)
			times.frame.append(drawn - began)
			times.bytes.append(_view.uploaded_bytes - uploaded)
	for title: String in times:
		times[title].sort()
		print("result ", title, " ", times[title][FRAMES >> 1])
	print("result alive ", DabbleLibrary.world_info(_world.handle)[7])
