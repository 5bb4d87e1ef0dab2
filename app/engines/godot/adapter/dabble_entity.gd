@tool
class_name DabbleEntity
extends Node2D
## What [DabbleInstance] and [DabbleBody] share: a node that stands for an entity of a [DabbleWorld].

## It fell into a liquid. The speed is in pixels a second.
signal splashed(speed: float)
## Its sequence passed a trigger event.
signal triggered(trigger: String)
## Something set off one of its rules.
signal touched
signal hurt(damage: float)
signal died
## The game removed it, or has left the level.
signal removed

const GROUP := &"dabble_members"
const NO_POSE := Transform2D(Vector2(), Vector2(), Vector2())
const NO_TINT := Color(-1, -1, -1)

## With none, it is the world above this node, or else the first in the scene.
@export var world: DabbleWorld

## The C library's handle. It is 0 while there is no entity.
var handle := 0

var _world: DabbleWorld
var _leads := true  # The entity goes where this node goes.
var _mirrored := false  # On top of the node's own mirroring.
var _handed := NO_POSE  # The pose that Dabble last had, in its units.
var _tint := Color.WHITE  # The modulate that Dabble last had.


func _notification(what: int) -> void:
	if what == NOTIFICATION_VISIBILITY_CHANGED:
		_tint = NO_TINT


func _init() -> void:
	add_to_group(GROUP)


func _enter_tree() -> void:
	_join.call_deferred()  # Its world may come later in the scene.


func _ready() -> void:
	_join()


func _exit_tree() -> void:
	_leave()


func _get_configuration_warnings() -> PackedStringArray:
	return ["Add a DabbleWorld to the scene."] if _world == null else []


## Starts afresh, at this node's place.
func restart() -> void:
	if _world == null or _world.handle == 0:
		return
	_remove()
	handle = _create(_world.to_units(global_position))
	forget_pose()
	if handle != 0:
		_world.route_events(handle, self)
		_started()


## A property such as "emitters.0.spawn_rate". Values are in Dabble's units, as in its files.
func get_property(path: String) -> Variant:
	if handle == 0:
		return null
	return DabbleJson.decode(DabbleLibrary.get_json(_world.handle, handle, path))


func set_property(path: String, value: Variant) -> bool:
	return (
		handle != 0 and DabbleLibrary.set_json(_world.handle, handle, path, DabbleJson.encode(value))
	)


## Tells Dabble that this node's last move was a jump, which makes no splash and no trail.
func teleported() -> void:
	if handle != 0:
		var at := _world.to_units(global_position)
		DabbleLibrary.entity_place(_world.handle, handle, at.x, at.y)


func is_in_liquid() -> bool:
	return handle != 0 and DabbleLibrary.entity_pose(_world.handle, handle)[9]


## For the world, after it has restored a state.
func forget_pose() -> void:
	_handed = NO_POSE
	_tint = NO_TINT


## For the world, which calls it with each event of this entity's.
func emit_event(kind: int, text: String, value: float) -> void:
	match kind:
		DabbleWorld.Event.SPLASH:
			splashed.emit(value)
		DabbleWorld.Event.TRIGGER:
			triggered.emit(text)
		DabbleWorld.Event.TOUCHED:
			touched.emit()
		DabbleWorld.Event.HURT:
			hurt.emit(value)
		DabbleWorld.Event.DIED:
			died.emit()
		DabbleWorld.Event.REMOVED:
			removed.emit()


# Adds the entity at a place in units, and returns its handle.
func _create(_place: Vector2) -> int:
	return 0


func _started() -> void:
	pass


# Gives Dabble the node's pose and tint. Hundreds of nodes run this twice a frame, so it is one call.
func _hand_over(to_units: Transform2D) -> void:
	if modulate != _tint and handle != 0:
		_tint = modulate
		var shown := modulate.clamp() if is_visible_in_tree() else Color.TRANSPARENT
		DabbleLibrary.entity_tint(_world.handle, handle, shown.to_rgba32())
	var pose := to_units * global_transform
	if pose == _handed or handle == 0:
		return
	if _leads:
		DabbleLibrary.entity_move(_world.handle, handle, pose.origin.x, pose.origin.y)
		if pose.x != _handed.x or pose.y != _handed.y:
			# A mirrored node's x axis points backwards, so its y axis tells how it is turned.
			DabbleLibrary.entity_turn(_world.handle, handle, Vector2(0, -1).angle_to(pose.y))
			_hand_over_mirroring(pose)
			if Engine.is_editor_hint():
				update_configuration_warnings()
	elif _handed != NO_POSE and not pose.origin.is_equal_approx(_handed.origin):
		teleported()
	_handed = pose


func _hand_over_mirroring(pose: Transform2D) -> void:
	if signf(pose.determinant()) != signf(_handed.determinant()):
		# Dabble's y points up, which by itself makes the determinant negative.
		DabbleLibrary.entity_flip(_world.handle, handle, (pose.determinant() > 0) != _mirrored)


func _pose_in_units() -> Transform2D:
	return _world.get_units_transform().affine_inverse() * global_transform


func _join() -> void:
	if _world != null or not is_inside_tree():
		return
	_world = DabbleWorld.of(self, world)
	update_configuration_warnings()
	if _world != null:
		_world.level_started.connect(_on_level_started)
		_world.gathering.connect(_hand_over)
		_world.tree_exiting.connect(_leave)
		restart()


func _leave() -> void:
	_remove()
	if is_instance_valid(_world):
		_world.level_started.disconnect(_on_level_started)
		_world.gathering.disconnect(_hand_over)
		_world.tree_exiting.disconnect(_leave)
	_world = null
	update_configuration_warnings()


func _on_level_started(_level: String) -> void:
	if handle == 0:
		restart()


func _remove() -> void:
	if handle != 0 and is_instance_valid(_world):
		_world.route_events(handle, null)
		DabbleLibrary.entity_remove(_world.handle, handle)
	handle = 0
