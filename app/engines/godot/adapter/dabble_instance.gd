@tool
class_name DabbleInstance
extends DabbleEntity
## An effect, a liquid, a creature or any other prefab of Dabble's. The world's views draw it, tinted
## by [member CanvasItem.modulate].
##
## An effect goes where this node goes. A creature, or anything else that moves by itself, takes the
## node along.

const Tuning := preload("dabble_tuning.gd")

## A prefab's name, or the id of an entity in one of the project's levels. "prefabs/NAME" is a prefab
## without what was tuned where it is placed.
@export var effect := "":
	set(value):
		if handle != 0 and value != effect:
			_assigned.clear()
		effect = value
		_forget_tuning()
		restart()
## The entity layer that it is drawn in. With none it is in front of them all.
@export var layer := "":
	set(value):
		layer = value
		restart()
@export var emitting := true:
	set(value):
		emitting = value
		if handle != 0:
			DabbleLibrary.entity_stop(_world.handle, handle, not emitting)
@export var flip_h := false:
	set(value):
		flip_h = value
		_mirrored = value
		if _leads:
			forget_pose()
		elif handle != 0:
			DabbleLibrary.entity_flip(_world.handle, handle, flip_h)
## Even a creature then goes where this node goes, and its legs keep up.
@export var follows_node := false:
	set(value):
		follows_node = value
		restart()
## This instance's own values, by path. The inspector's Tuned section edits them. Those that the
## effect has no row for do nothing.
@export_storage var overrides := {}

var _assigned := {}  # What scripts have set, by path.
var _tuning: Tuning  # Read when it is first needed.


func _validate_property(property: Dictionary) -> void:
	if property.name == "effect" and _world != null and _world.handle != 0:
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(_world.get_bundle().get_names("effects"))


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if _world != null and not _pose_in_units().get_scale().abs().is_equal_approx(
		Vector2.ONE / _world.pixels_per_unit
	):
		warnings.append("An instance does not scale with its node. Change its sizes under Tuned.")
	return warnings


func _get_property_list() -> Array[Dictionary]:
	return _get_tuning().rows if Engine.is_editor_hint() else Tuning.new().rows


func _get(property: StringName) -> Variant:
	var path := _path_of(property)
	return null if path.is_empty() else overrides.get(path, _tuning.values[path])


func _set(property: StringName, value: Variant) -> bool:
	var path := _path_of(property)
	if path.is_empty():
		return false
	overrides = overrides.duplicate()  # Copies of this node would share it.
	if is_same(_tuning.values[path], value):
		overrides.erase(path)
		restart()  # Only a new instance follows Dabble's value again.
	elif super.set_property(path, value):
		overrides[path] = value
	return true


func _property_can_revert(property: StringName) -> bool:
	return not _path_of(property).is_empty()


func _property_get_revert(property: StringName) -> Variant:
	return _get_tuning().values.get(_path_of(property))


## The value also holds whenever the instance starts, so it may be set before the node is in the tree.
func set_property(path: String, value: Variant) -> bool:
	if handle != 0 and not super(path, value):
		return false
	_assigned.erase(path)  # The latest is set last.
	_assigned[path] = value
	return true


## Has each emitter give `count` particles, or its own burst if that is 0.
func burst(count := 0) -> void:
	if handle != 0:
		DabbleLibrary.entity_burst(_world.handle, handle, count)


## Sets the velocity of something that moves by itself, in pixels a second.
func launch(velocity: Vector2) -> void:
	if handle != 0:
		var units := _world.get_units_transform().affine_inverse().basis_xform(velocity)
		DabbleLibrary.entity_release(_world.handle, handle, units.x, units.y)


func get_particle_count() -> int:
	return 0 if handle == 0 else DabbleLibrary.entity_pose(_world.handle, handle)[10]


func _create(place: Vector2) -> int:
	if effect.is_empty():
		return 0
	return DabbleLibrary.entity_start(_world.handle, effect, layer, place.x, place.y, 0)


func _started() -> void:
	if Engine.is_editor_hint() and not _world.get_bundle().updated.is_connected(_forget_tuning):
		_world.get_bundle().updated.connect(_forget_tuning)
		_forget_tuning()
	var values := {}
	for path: String in overrides:
		if _get_tuning().values.has(path):
			values[path] = overrides[path]
	values.merge(_assigned, true)
	for path: String in values:
		super.set_property(path, values[path])
	var moves_itself: bool = DabbleLibrary.entity_pose(_world.handle, handle)[8]
	# In Godot's editor everything stays where it is put.
	_follow_entity(moves_itself and not follows_node and not Engine.is_editor_hint())
	if not emitting:
		emitting = false
	if flip_h:
		flip_h = true


func _leave() -> void:
	_follow_entity(false)
	super()


func _follow_entity(follows: bool) -> void:
	if follows and _leads:
		_world.stepped.connect(_take_back)
	elif not follows and not _leads and is_instance_valid(_world):
		_world.stepped.disconnect(_take_back)
	_leads = not follows


# Gives the node Dabble's pose.
func _take_back() -> void:
	if handle == 0:
		return
	var pose := DabbleLibrary.entity_pose(_world.handle, handle)
	var angle: float = pose[4]
	global_position = _world.from_units(Vector2(pose[0], pose[1]))
	global_rotation = _world.global_rotation - angle
	_handed = _pose_in_units()


func _path_of(property: StringName) -> String:
	return _get_tuning().path_of(property) if property.begins_with(Tuning.SECTION) else ""


func _get_tuning() -> Tuning:
	if handle == 0:
		return Tuning.new()
	if _tuning == null:
		var listed := DabbleLibrary.bundle_properties(_world.get_bundle().get_handle(), effect)
		if listed.is_empty():
			return Tuning.new()
		_tuning = Tuning.new(JSON.parse_string(listed))
	return _tuning


func _forget_tuning() -> void:
	_tuning = null
	notify_property_list_changed.call_deferred()
