extends Node2D
## Plays the whole of a Dabble game, with the project's own keys.

## The keys that Godot has other names for.
const KEY_NAMES := {"Return": "Enter", "Esc": "Escape", "Control": "Ctrl"}

@onready var _world: DabbleWorld = $World


func _ready() -> void:
	get_window().title = _world.get_bundle().get_asset_property("project", "name")
	get_window().content_scale_size = _world.game_size


func _unhandled_key_input(_event: InputEvent) -> void:
	for binding: Dictionary in _world.get_bindings():
		var keys: Array = binding.keys
		var action: String = binding.name
		_world.set_action(action, keys.any(_is_down))


func _is_down(key: String) -> bool:
	var known: String = KEY_NAMES.get(key, key)
	return Input.is_key_pressed(OS.find_keycode_from_string(known))
