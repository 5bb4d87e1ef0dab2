@tool
class_name DabbleWorld
extends Node2D
## Runs Dabble: a whole game, or an empty world for instances, bodies and solids. A [DabbleView]
## shows it.
##
## Places that its methods take are global, in Godot's pixels. Scaling this node scales the world.

## The world was made, or its game has gone to another level.
signal level_started(level_name: String)
## A timeline or a sequence passed a trigger event.
signal triggered(trigger: String)
signal variable_changed(variable: String, value: float)
## Something fell into a liquid. The speed is in pixels a second.
signal splashed(place: Vector2, speed: float)
signal sound_played(sound: String, place: Vector2)
signal won
signal lost
## The world is about to take its ticks or be drawn, so nodes hand it their poses. The transform
## takes global pixels to Dabble's units.
signal gathering(to_dabble: Transform2D)
## The world has taken its ticks, or has been restored.
signal stepped

enum Mode {
	EMPTY,  ## No entities or tiles, but the level's gravity, light and entity layers.
	GAME,  ## The level and all that follows it.
}
enum Event { NONE, TRIGGER, SPLASH, SOUND, VARIABLE, TOUCHED, HURT, DIED, REMOVED, LEVEL, WON, LOST }
enum Device { KEYBOARD, GAMEPAD, TOUCH }

const GROUP := &"dabble_worlds"
const USUAL_BUNDLE := "res://addons/dabble/game.tres"
## After the game's own nodes have moved, and before the views are drawn.
const PRIORITY := 1000

## With none, it is the one that Dabble's export wrote.
@export var bundle: DabbleBundle:
	set(value):
		bundle = value
		restart()
@export var mode := Mode.EMPTY:
	set(value):
		mode = value
		restart()
## With none, it is the start level.
@export var level := "":
	set(value):
		level = value
		restart()
## Otherwise time passes only when you call [method advance] or [method step].
@export var running := true
## Follows the edits that are made in Dabble. An exported game never does.
@export var live_link := true
@export var audio_bus := &"Master"

## How many of this node's pixels one of Dabble's units covers.
var pixels_per_unit := 16.0
## The size of the game's own picture.
var game_size := Vector2i(320, 180)
## The C library's handle, for [code]DabbleLibrary[/code]. It is 0 outside the tree.
var handle := 0

var _loaded: DabbleBundle
var _nodes := {}  # The DabbleEntity of each handle.
var _speaker: AudioStreamPlayer


## The `chosen` world, or else the one that `node` is under, or else the first of its scene.
static func of(node: Node, chosen: DabbleWorld = null) -> DabbleWorld:
	if chosen != null:
		return chosen if chosen.is_inside_tree() else null
	var above := node.get_parent()
	while above != null and above is not DabbleWorld:
		above = above.get_parent()
	if above != null:
		return above
	for world in node.get_tree().get_nodes_in_group(GROUP):
		if world.get_viewport() == node.get_viewport():
			return world
	return null


func _init() -> void:
	add_to_group(GROUP)
	process_priority = PRIORITY
	process_physics_priority = PRIORITY


func _enter_tree() -> void:
	restart()
	get_tree().call_group_flags(SceneTree.GROUP_CALL_DEFERRED, DabbleEntity.GROUP, &"_join")


func _exit_tree() -> void:
	_destroy()


func _ready() -> void:
	if Engine.is_editor_hint():
		return
	var stream := AudioStreamGenerator.new()
	stream.mix_rate = AudioServer.get_mix_rate()
	stream.buffer_length = 0.06
	_speaker = AudioStreamPlayer.new()
	_speaker.stream = stream
	_speaker.bus = audio_bus
	add_child(_speaker, false, INTERNAL_MODE_BACK)


func _physics_process(delta: float) -> void:
	if running:
		advance(delta)


func _process(_delta: float) -> void:
	if handle == 0:
		return
	if live_link:
		_loaded.poll_live_link()
	_read_settings()
	_gather()
	if running and _speaker != null:
		if not _speaker.has_stream_playback():
			_speaker.play()
		var playback := _speaker.get_stream_playback() as AudioStreamGeneratorPlayback
		var rate := AudioServer.get_mix_rate()
		playback.push_buffer(DabbleLibrary.sound_mix(handle, playback.get_frames_available(), rate))


func _validate_property(property: Dictionary) -> void:
	if property.name == "level" and _loaded != null and _loaded.get_handle() != 0:
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(_loaded.get_names("levels"))


func _get_configuration_warnings() -> PackedStringArray:
	if handle == 0:
		return ["The bundle or its level cannot be loaded. Export again from Dabble."]
	if get_tree().get_nodes_in_group(DabbleView.GROUP).is_empty():
		return ["Add a DabbleView to see this world."]
	return []


## Starts afresh.
func restart() -> void:
	if not is_inside_tree():
		return
	_destroy()
	_loaded = bundle if bundle != null else load(USUAL_BUNDLE)
	if _loaded == null:
		return
	_loaded.changed.connect(restart)
	if mode == Mode.GAME:
		handle = DabbleLibrary.world_create_game(_loaded.get_handle(), level)
	else:
		handle = DabbleLibrary.world_create_empty(_loaded.get_handle(), level)
	update_configuration_warnings()
	if handle != 0:
		_read_settings()
		level_started.emit(level)


## The bundle that is playing.
func get_bundle() -> DabbleBundle:
	return _loaded


## Lets time pass, in as many ticks of 1/60 s as are due.
func advance(seconds: float) -> void:
	if handle != 0:
		_gather()
		DabbleLibrary.world_update(handle, seconds)
		_take_events()


## Takes one tick. A silent one starts no sound, for ticks that a rollback plays again.
func step(silent := false) -> void:
	_gather()
	DabbleLibrary.world_step(handle, silent)
	_take_events()


## Holds or lets go of one of the game's actions, such as "left" or "jump".
func set_action(action: String, pressed: bool) -> void:
	DabbleLibrary.world_hold(handle, action, pressed)


## Each action's "name", and the "keys" and "buttons" that the project binds to it.
func get_bindings() -> Array:
	var controls: Dictionary = JSON.parse_string(DabbleLibrary.world_controls(handle))
	return controls.bindings


## Says what the player's keyboard has where a US keyboard has `key`, for the game to show.
func label_key(key: String, label: String) -> void:
	DabbleLibrary.world_label_key(handle, key, label)


## Passes on a key that has gone down, by a project's name for it, for a menu that rebinds keys.
func press_key(key: String) -> void:
	DabbleLibrary.world_press_key(handle, key)


## Says what the player has last played with, so that prompts name its keys or buttons.
func use_device(device: Device) -> void:
	DabbleLibrary.world_use_device(handle, device)


## Text to store between sessions: the saved variables, the volumes, the keys and the saved game.
func get_progress() -> String:
	return DabbleLibrary.world_get_progress(handle)


func set_progress(progress: String) -> void:
	DabbleLibrary.world_set_progress(handle, progress)


func click(place: Vector2) -> void:
	var at := to_units(place)
	DabbleLibrary.world_click(handle, at.x, at.y)


## Starts an effect that needs no node, such as an explosion, and removes it after `lifetime`.
func play(effect: String, place: Vector2, lifetime := 1.0) -> void:
	var at := to_units(place)
	DabbleLibrary.entity_start(handle, effect, null, at.x, at.y, lifetime)


func get_variable(variable: String) -> float:
	return DabbleLibrary.world_get_variable(handle, variable)


func set_variable(variable: String, value: float) -> void:
	DabbleLibrary.world_set_variable(handle, variable, value)


## A variable of any kind: a number, a bool, a String, or a Dictionary with an entity's id as "entity".
func get_value(variable: String) -> Variant:
	return JSON.parse_string(DabbleLibrary.world_get_value(handle, variable))


func set_value(variable: String, value: Variant) -> void:
	DabbleLibrary.world_set_value(handle, variable, JSON.stringify(value, "", false, true))


## Fires the rules that wait for a timeline's trigger of this name.
func trigger(trigger_name: String) -> void:
	DabbleLibrary.world_trigger(handle, trigger_name)


## A property of the level, such as "gravity", or of its entities, such as "crate.mass.kg".
## Values are in Dabble's units, as in its files.
func get_property(path: String) -> Variant:
	return DabbleJson.decode(DabbleLibrary.get_json(handle, 0, path))


func set_property(path: String, value: Variant) -> bool:
	return DabbleLibrary.set_json(handle, 0, path, DabbleJson.encode(value))


## Empty if there is no liquid at `place`. Otherwise its "depth" there, the global "surface" point
## above it, and its "flow" in pixels a second.
func get_liquid_at(place: Vector2) -> Dictionary:
	var at := to_units(place)
	var liquid := DabbleLibrary.liquid_at(handle, at.x, at.y)
	if liquid[4] == 0:
		return {}
	var surface := from_units(Vector2(at.x, liquid[1]))
	var flow := get_units_transform().basis_xform(Vector2(liquid[2], liquid[3]))
	return {"depth": surface.distance_to(place), "surface": surface, "flow": flow}


## The state, for [method restore_state]. Give each to [method free_state] in the end.
func save_state() -> int:
	_gather()
	return DabbleLibrary.state_save(handle)


## Put your own nodes back too: those that Dabble follows are read again before the next tick.
func restore_state(state: int) -> void:
	if DabbleLibrary.state_restore(handle, state):
		for node: DabbleEntity in _nodes.values():
			node.forget_pose()
		stepped.emit()


func free_state(state: int) -> void:
	DabbleLibrary.state_destroy(handle, state)


## Two peers are in step while their hashes are equal.
func get_state_hash() -> String:
	var state: Dictionary = JSON.parse_string(DabbleLibrary.world_describe(handle))
	return state.hash


## From Dabble's units, in which y points up, to global pixels.
func get_units_transform() -> Transform2D:
	return global_transform.scaled_local(Vector2(pixels_per_unit, -pixels_per_unit))


func to_units(place: Vector2) -> Vector2:
	return get_units_transform().affine_inverse() * place


func from_units(place: Vector2) -> Vector2:
	return get_units_transform() * place


## Has the events of an entity reach `node`, or no node if that is null.
func route_events(entity: int, node: DabbleEntity) -> void:
	if node == null:
		_nodes.erase(entity)
	else:
		_nodes[entity] = node


func _gather() -> void:
	gathering.emit(get_units_transform().affine_inverse())


func _read_settings() -> void:
	var info := DabbleLibrary.world_info(handle)
	pixels_per_unit = info[3]
	game_size = Vector2i(info[4], info[5])


func _destroy() -> void:
	for node: DabbleEntity in _nodes.values():
		node.handle = 0
	_nodes.clear()
	if handle != 0:
		DabbleLibrary.world_destroy(handle)
	handle = 0
	if _loaded != null and _loaded.changed.is_connected(restart):
		_loaded.changed.disconnect(restart)


func _take_events() -> void:
	var events: Array[Array] = []
	var event := DabbleLibrary.world_poll(handle)
	while event[3] != Event.NONE:
		events.append(event)
		event = DabbleLibrary.world_poll(handle)
	# No handler may meet a node whose entity has gone.
	var nodes := events.map(func(each: Array) -> Variant: return _nodes.get(each[4]))
	for i in events.size():
		if events[i][3] == Event.REMOVED and nodes[i] != null:
			nodes[i].handle = 0
			_nodes.erase(events[i][4])
	stepped.emit()
	for i in events.size():
		_emit(events[i], nodes[i] if is_instance_valid(nodes[i]) else null)


func _emit(event: Array, node: DabbleEntity) -> void:
	var place := from_units(Vector2(event[0], event[1]))
	var value: float = event[2]
	var text: String = event[6]
	if event[3] == Event.SPLASH:
		value *= get_units_transform().x.length()
	match event[3]:
		Event.TRIGGER:
			triggered.emit(text)
		Event.SPLASH:
			splashed.emit(place, value)
		Event.SOUND:
			sound_played.emit(text, place)
		Event.VARIABLE:
			variable_changed.emit(text, value)
		Event.LEVEL:
			level_started.emit(text)
		Event.WON:
			won.emit()
		Event.LOST:
			lost.emit()
	if is_instance_valid(node):
		node.emit_event(event[3], text, value)
