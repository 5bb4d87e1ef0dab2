@tool
class_name DabbleInstance
extends DabbleEntity
## An effect, a liquid, a creature or any other prefab of Dabble's. The world's views draw it, tinted
## by [member CanvasItem.modulate].
##
## An effect goes where this node goes. A creature, or anything else that moves by itself, takes the
## node along.

const TUNED := "tuned/"

## A prefab's name, or the id of an entity in one of the project's levels.
@export var effect := "":
	set(value):
		effect = value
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
## This instance's own values, by path. The inspector's Tuned section edits them.
@export_storage var overrides := {}

var _tuned := {}  # The values that Dabble has, by path, for the inspector.


func _exit_tree() -> void:
	_follow_entity(false)
	super()


func _validate_property(property: Dictionary) -> void:
	if property.name == "effect" and _world != null and _world.handle != 0:
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(_world.get_bundle().get_names("effects"))


func _get_property_list() -> Array[Dictionary]:
	var list: Array[Dictionary] = []
	for path: String in _tuned:
		var row := TUNED + path.replace(".", "/")
		list.append({"name": row, "type": typeof(_tuned[path]), "usage": PROPERTY_USAGE_EDITOR})
	return list


func _get(property: StringName) -> Variant:
	var path := _path_of(property)
	return null if path.is_empty() else overrides.get(path, _tuned.get(path))


func _set(property: StringName, value: Variant) -> bool:
	var path := _path_of(property)
	if path.is_empty():
		return false
	overrides = overrides.duplicate()  # Copies of this node would share it.
	overrides[path] = value
	if is_same(_tuned.get(path), value):
		overrides.erase(path)
		restart()  # Only a new instance follows Dabble's value again.
	else:
		set_property(path, value)
	return true


func _property_can_revert(property: StringName) -> bool:
	return _tuned.has(_path_of(property))


func _property_get_revert(property: StringName) -> Variant:
	return _tuned.get(_path_of(property))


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
	if Engine.is_editor_hint():
		_tuned.clear()
		_list_tuned("", get_property(""))
		notify_property_list_changed()
	for path: String in overrides:
		set_property(path, overrides[path])
	var moves_itself: bool = DabbleLibrary.entity_pose(_world.handle, handle)[8]
	# In Godot's editor everything stays where it is put.
	_follow_entity(moves_itself and not follows_node and not Engine.is_editor_hint())
	if not emitting:
		emitting = false
	if flip_h:
		flip_h = true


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


func _path_of(property: String) -> String:
	return property.trim_prefix(TUNED).replace("/", ".") if property.begins_with(TUNED) else ""


# Lists the numbers, flags, pairs and colours that differ from Dabble's defaults.
func _list_tuned(path: String, value: Variant) -> void:
	var prefix := "" if path.is_empty() else path + "."
	if value is Dictionary:
		for key: String in value:
			if prefix + key not in ["transform.position", "transform.rotation", "path.points"]:
				_list_tuned(prefix + key, value[key])
	elif value is Array:
		var items: Array = value
		if items.size() == 2 and items[0] is float:
			_tuned[path] = Vector2(items[0], items[1])
		else:
			for i in items.size():
				_list_tuned(prefix + str(i), items[i])
	elif value is String:
		var text: String = value
		if text.length() == 8 and text.is_valid_html_color():
			_tuned[path] = Color.html(text)
	elif value != null:
		_tuned[path] = value
