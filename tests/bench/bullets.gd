extends SceneTree
## Godot's physics at the shooting range of sim_bench.cpp. Prints the best mean time of a tick.

const UNIT: float = 16.0
const SPEED: float = 30.0 * UNIT
const LIFE: int = 120

var _kind: String = OS.get_cmdline_user_args()[0]
var _gravity_scale: float = 0.0 if _kind == "weightless" else 30.0 * UNIT / 980.0
var _shape := RectangleShape2D.new()
var _bullets: Array[CollisionObject2D] = []
var _tick: int = 0
var _spell_began: int = 0
var _best: float = INF


func _initialize() -> void:
	_shape.size = Vector2(0.25, 0.25) * UNIT
	var box := RectangleShape2D.new()
	box.size = Vector2.ONE * UNIT
	for row: int in 10:
		for column: int in 100:
			_add(StaticBody2D.new(), box, Vector2(column, row * 4))
		for column: int in 10:
			var crate := RigidBody2D.new()
			crate.gravity_scale = _gravity_scale
			_add(crate, box, Vector2(column * 10 + 5, row * 4 + 1))


func _physics_process(delta: float) -> bool:
	for gun: int in 5:
		if _tick >= LIFE:
			_bullets.pop_front().queue_free()
		_bullets.append(_add(_new_bullet(), _shape, Vector2(0, gun * 8 + 2.5)))
	if _kind in ["area", "animatable"]:
		for bullet: CollisionObject2D in _bullets:
			bullet.position.x += SPEED * delta
	_tick += 1
	if _tick % LIFE == 0:
		var now: int = Time.get_ticks_usec()
		if _tick > 2 * LIFE:
			_best = minf(_best, (now - _spell_began) / 1000.0 / LIFE)
		_spell_began = now
	if _tick == 5 * LIFE:
		print("tick ", _best)
	return _tick == 5 * LIFE


func _new_bullet() -> CollisionObject2D:
	if _kind == "area":
		var area := Area2D.new()
		area.collision_layer = 0
		return area
	if _kind == "animatable":
		return AnimatableBody2D.new()
	var body := RigidBody2D.new()
	body.gravity_scale = _gravity_scale
	body.linear_velocity = Vector2(SPEED, 0)
	return body


func _add(body: CollisionObject2D, shape: Shape2D, place: Vector2) -> CollisionObject2D:
	body.shape_owner_add_shape(body.create_shape_owner(body), shape)
	body.position = Vector2(place.x, -place.y) * UNIT
	root.add_child(body)
	return body
