extends Node2D
## Plays the whole of a Dabble game, with the project's own keys and buttons.

## The keys that Godot has other names for.
const KEY_NAMES := {"Return": "Enter", "Esc": "Escape", "Control": "Ctrl"}
## The keys that go by place. Each one's character is its physical keycode.
const PLACES := "1234567890-=QWERTYUIOP[]ASDFGHJKL;'`\\ZXCVBNM,./"
const BUTTONS := {
	"south": JOY_BUTTON_A,
	"east": JOY_BUTTON_B,
	"west": JOY_BUTTON_X,
	"north": JOY_BUTTON_Y,
	"left": JOY_BUTTON_DPAD_LEFT,
	"right": JOY_BUTTON_DPAD_RIGHT,
	"up": JOY_BUTTON_DPAD_UP,
	"down": JOY_BUTTON_DPAD_DOWN,
	"left_shoulder": JOY_BUTTON_LEFT_SHOULDER,
	"right_shoulder": JOY_BUTTON_RIGHT_SHOULDER,
	"start": JOY_BUTTON_START,
	"back": JOY_BUTTON_BACK,
}
## An axis, and the way that it is tilted.
const AXES := {
	"left": [JOY_AXIS_LEFT_X, -1],
	"right": [JOY_AXIS_LEFT_X, 1],
	"up": [JOY_AXIS_LEFT_Y, -1],
	"down": [JOY_AXIS_LEFT_Y, 1],
	"left_trigger": [JOY_AXIS_TRIGGER_LEFT, 1],
	"right_trigger": [JOY_AXIS_TRIGGER_RIGHT, 1],
}

var _progress_file := ""
var _stored := ""

@onready var _world: DabbleWorld = $World
@onready var _view: DabbleView = $World/View


func _ready() -> void:
	get_window().title = _world.get_bundle().get_asset_property("project", "name")
	get_window().content_scale_size = _world.game_size
	if DisplayServer.get_name() == "headless":
		return
	var id: String = _world.get_bundle().get_asset_property("project", "id")
	_progress_file = "user://%s.json" % id.validate_filename()
	if FileAccess.file_exists(_progress_file):
		_world.set_progress(FileAccess.get_file_as_string(_progress_file))
	_stored = _world.get_progress()
	for key: String in PLACES:
		var label := DisplayServer.keyboard_get_label_from_physical(key.unicode_at(0) as Key)
		_world.label_key(key, OS.get_keycode_string(label))


func _process(_delta: float) -> void:
	if not _stored.is_empty() and _stored != _world.get_progress():
		_stored = _world.get_progress()
		FileAccess.open(_progress_file, FileAccess.WRITE).store_string(_stored)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_echo():
		return
	if event is InputEventKey and event.is_pressed():
		_world.use_device(DabbleWorld.Device.KEYBOARD)
		_world.press_key(_name_of(event as InputEventKey))
	elif event is InputEventJoypadButton:
		_world.use_device(DabbleWorld.Device.GAMEPAD)
	if event is InputEventMouse:
		var mouse := make_input_local(event) as InputEventMouse
		var button := DabbleView.PointerButton.UP
		if mouse.button_mask & MOUSE_BUTTON_MASK_LEFT:
			button = DabbleView.PointerButton.DOWN
		elif mouse.device == InputEvent.DEVICE_ID_EMULATION:
			button = DabbleView.PointerButton.AWAY
		_view.point_at(to_global(mouse.position), button)
		return
	for binding: Dictionary in _world.get_bindings():
		var keys: Array = binding.keys
		var buttons: Array = binding.buttons
		var action: String = binding.name
		_world.set_action(action, keys.any(_is_key_down) or buttons.any(_is_button_down))


func _name_of(event: InputEventKey) -> String:
	if event.physical_keycode < 128 and char(event.physical_keycode) in PLACES:
		return char(event.physical_keycode)
	var known := OS.get_keycode_string(event.keycode)
	return KEY_NAMES.find_key(known) if known in KEY_NAMES.values() else known


func _is_key_down(key: String) -> bool:
	if key.length() == 1 and key.to_upper() in PLACES:
		return Input.is_physical_key_pressed(key.to_upper().unicode_at(0) as Key)
	var known: String = KEY_NAMES.get(key, key)
	return Input.is_key_pressed(OS.find_keycode_from_string(known))


func _is_button_down(button: String) -> bool:
	for pad in Input.get_connected_joypads():
		if button in BUTTONS and Input.is_joy_button_pressed(pad, BUTTONS[button]):
			return true
		if button in AXES and Input.get_joy_axis(pad, AXES[button][0]) * AXES[button][1] > 0.4:
			return true
	return false
