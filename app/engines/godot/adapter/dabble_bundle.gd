@tool
class_name DabbleBundle
extends Resource
## A Dabble project, as its export writes it. Worlds that share a bundle follow its changes together.

## The live link has changed the project, or the bundle has been exported again.
signal updated

const RETRY_MILLISECONDS := 500

## The bytes of the bundle's zip archive.
@export_storage var data: PackedByteArray:
	set(value):
		data = value
		_unload()
		emit_changed()
		updated.emit()

var _handle := 0
var _link: StreamPeerTCP
var _request := ""
var _retry_at := 0


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _handle != 0:
		DabbleLibrary.bundle_destroy(_handle)


## The names of one kind: "levels", "prefabs", or "effects" for all that an instance can be.
func get_names(kind: String) -> PackedStringArray:
	var names: Array = JSON.parse_string(DabbleLibrary.bundle_names(get_handle(), kind))
	return PackedStringArray(names)


## A property of an asset, such as "colors.3" of "palettes/night". "project" has the settings.
func get_asset_property(asset: String, path: String) -> Variant:
	return DabbleJson.decode(DabbleLibrary.bundle_get(get_handle(), asset, path))


func set_asset_property(asset: String, path: String, value: Variant) -> bool:
	return DabbleLibrary.bundle_set(get_handle(), asset, path, DabbleJson.encode(value))


## The C library's handle, or 0 if the data cannot be read.
func get_handle() -> int:
	if _handle == 0 and not data.is_empty():
		_handle = DabbleLibrary.bundle_load(data)
	return _handle


## Takes the changes that Dabble's editor has sent. It does nothing in an exported game.
func poll_live_link() -> void:
	if not OS.has_feature("editor") or get_handle() == 0:
		return
	if _link == null:
		if Time.get_ticks_msec() >= _retry_at:
			_connect_link()
		return
	_link.poll()
	if _link.get_status() == StreamPeerTCP.STATUS_CONNECTING:
		return
	if _link.get_status() != StreamPeerTCP.STATUS_CONNECTED:
		_link = null
	elif not _request.is_empty():
		_link.put_data(_request.to_utf8_buffer())
		_request = ""
	elif _link.get_available_bytes() > 0:
		var bytes: PackedByteArray = _link.get_partial_data(_link.get_available_bytes())[1]
		if DabbleLibrary.link_receive(_handle, bytes):
			updated.emit()
		else:
			_link = null
			_retry_at = Time.get_ticks_msec() + 10 * RETRY_MILLISECONDS


func _connect_link() -> void:
	var address := DabbleLibrary.link_open(_handle)
	var port: int = address[0]
	var title := "Godot editor" if Engine.is_editor_hint() else "Godot"
	_request = "GET /%s/%s\r\n\r\n" % [address[1], title.uri_encode()]
	_retry_at = Time.get_ticks_msec() + RETRY_MILLISECONDS
	_link = StreamPeerTCP.new()
	_link.connect_to_host("127.0.0.1", port)


func _unload() -> void:
	if _handle != 0:
		DabbleLibrary.bundle_destroy(_handle)
	_handle = 0
	_link = null
