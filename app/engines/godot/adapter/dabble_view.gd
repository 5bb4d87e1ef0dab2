@tool
class_name DabbleView
extends Node2D
## Shows a [DabbleWorld], or a range of its layers and z. It sorts like any other node, so put your
## own sprites between two views.

enum Camera {
	GODOT,  ## It covers what Godot's camera sees.
	GAME,  ## It is the game's own picture, with its top left at this node.
}

## The pointer is away once a finger is lifted, or the mouse has left.
enum PointerButton { UP, DOWN, AWAY }

const GROUP := &"dabble_views"
const BAND_ROWS := 32
const LARGEST := Vector2i(4096, 4096)
const LARGEST_IN_EDITOR := Vector2i(1920, 1080)

## With none, it is the world above this node, or else the first in the scene.
@export var world: DabbleWorld
@export var camera := Camera.GODOT
## Water bends whatever Godot has drawn behind this view.
@export var refracts := true
## Dabble's lights shine on these, which are given [method get_light_material] as the game starts.
@export var lit_items: Array[CanvasItem] = []

@export_group("Back", "back_")
## Leaves out what is behind this z of this layer. No layer is that of the instances with none.
@export var back_limited := false
@export var back_layer := ""
@export var back_z := 0.0

@export_group("Front", "front_")
## Leaves out what is at or in front of this z of this layer.
@export var front_limited := false
@export var front_layer := ""
@export var front_z := 0.0

@export_group("One Instance", "instance_")
## Shows only this instance, which the other views then leave out.
@export var instance_node: DabbleInstance
## The size of the picture around it.
@export var instance_size := Vector2i(128, 128)

## How many bytes have gone to the GPU so far.
var uploaded_bytes := 0

var _world: DabbleWorld
var _world_handle := 0
var _handle := 0
var _settings := []
var _size := Vector2i()
var _corner := Vector2()  # Of the picture, in the world node's frame.
var _placement := Transform2D()  # From the picture's pixels to this node's frame.
var _bands: Array[ImageTexture] = []
var _maps: Array[ImageTexture] = [ImageTexture.new(), ImageTexture.new()]
var _light_material: ShaderMaterial
var _refraction: Sprite2D
var _blending := CanvasItemMaterial.new()


func _init() -> void:
	add_to_group(GROUP)
	process_priority = DabbleWorld.PRIORITY + 1
	_blending.blend_mode = CanvasItemMaterial.BLEND_MODE_PREMULT_ALPHA


func _ready() -> void:
	if not Engine.is_editor_hint():
		for item in lit_items:
			item.material = get_light_material()


func _exit_tree() -> void:
	if is_instance_valid(_world) and _world.handle == _world_handle and _handle != 0:
		DabbleLibrary.view_destroy(_world_handle, _handle)
	_world = null
	_world_handle = 0


func _process(_delta: float) -> void:
	if is_visible_in_tree():
		refresh()


func _draw() -> void:
	# Set here and not as properties, these stay out of the user's scene.
	var item := get_canvas_item()
	RenderingServer.canvas_item_set_material(item, _blending.get_rid())
	RenderingServer.canvas_item_set_default_texture_filter(
		item, RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	)
	draw_set_transform_matrix(_placement)
	for i in _bands.size():
		draw_texture(_bands[i], Vector2(0, i * BAND_ROWS))


## A material for your own sprites, which multiplies them by Dabble's light.
func get_light_material() -> ShaderMaterial:
	if _light_material == null:
		_light_material = _material_of(preload("light.gdshader"))
		_light_material.set_shader_parameter(&"light_map", _maps[0])
	return _light_material


## The global place in the world that this view shows at a global point. They differ under the game's
## own camera.
func to_world(point: Vector2) -> Vector2:
	var pixel := _placement.affine_inverse() * to_local(point)
	return _world.to_global(_corner + pixel) if is_instance_valid(_world) else point


## Puts the game's pointer at a global point of this view. Going down is a click.
func point_at(point: Vector2, button: PointerButton) -> void:
	if _open():
		var pixel := _placement.affine_inverse() * to_local(point)
		DabbleLibrary.world_point(_world_handle, _handle, pixel.x, pixel.y, button)


## Draws the world, and uploads what has changed. It is called in every frame.
func refresh() -> void:
	if not _open():
		return
	_aim()
	var picture := DabbleLibrary.view_draw(_world_handle, _handle)
	var size := Vector2i(picture[0], picture[1])
	if size != _size:
		_size = size
		_bands.clear()
		for i in ceili(size.y / float(BAND_ROWS)):
			_bands.append(ImageTexture.new())
		queue_redraw()
	for i in range(5, picture.size(), 2):
		_upload(_bands[picture[i]], picture[i + 1])

	_corner = Vector2(picture[2], picture[3])
	var placement := Transform2D.IDENTITY
	if camera == Camera.GODOT or is_instance_valid(instance_node):
		placement = global_transform.affine_inverse() * _world.global_transform.translated_local(_corner)
	if placement != _placement:
		_placement = placement
		queue_redraw()
	if _light_material != null:
		_update_map(0)
		var to_map := (global_transform * placement).scaled_local(size).affine_inverse()
		_light_material.set_shader_parameter(&"to_map", to_map)
	_show_refraction(refracts and _update_map(1))


func _open() -> bool:
	if not is_instance_valid(_world) or not _world.is_inside_tree():
		_world = DabbleWorld.of(self, world)
	if _world == null or _world.handle == 0:
		if _size != Vector2i():
			_size = Vector2i()
			_bands.clear()
			_show_refraction(false)
			queue_redraw()
		return false
	if _world.handle != _world_handle:
		_world_handle = _world.handle
		_handle = DabbleLibrary.view_create(_world_handle)
		_settings = []
		_world.update_configuration_warnings()
	return true


func _aim() -> void:
	var entity := instance_node.handle if is_instance_valid(instance_node) else 0
	var back: Array = [back_layer, back_z] if back_limited else [null, 0]
	var front: Array = [front_layer, front_z] if front_limited else [null, 0]
	if entity == 0 and is_instance_valid(instance_node):  # Its entity has gone, so show nothing.
		back = ["", 0]
		front = back
	if _settings != [entity, back, front]:
		_settings = [entity, back, front]
		DabbleLibrary.view_set_entity(_world_handle, _handle, entity)
		DabbleLibrary.view_set_back(_world_handle, _handle, back[0], back[1])
		DabbleLibrary.view_set_front(_world_handle, _handle, front[0], front[1])
	var size := Vector2i()
	if is_instance_valid(instance_node):
		size = instance_size.clamp(Vector2i.ONE, LARGEST)
	if size != Vector2i() or camera == Camera.GAME:
		DabbleLibrary.view_follow(_world_handle, _handle)
	else:
		var from_screen := (_world.get_viewport_transform() * _world.global_transform).affine_inverse()
		var seen := from_screen * Rect2(Vector2(), _target_size())
		# Sizes come in steps, so that zooming does not make new textures in every frame.
		size = Vector2i(((seen.size + Vector2(2, 2)) / 16).ceil()) * 16
		size = size.clamp(Vector2i.ONE, LARGEST_IN_EDITOR if Engine.is_editor_hint() else LARGEST)
		var centre := seen.get_center().floor() / _world.pixels_per_unit
		DabbleLibrary.view_set_camera(_world_handle, _handle, centre.x, -centre.y)
	DabbleLibrary.view_set_size(_world_handle, _handle, size.x, size.y)


# The size of what the viewport is drawn to, after any stretching.
func _target_size() -> Vector2:
	var viewport := get_viewport()
	if viewport is SubViewport:
		return (viewport as SubViewport).size
	return (viewport.get_final_transform() * get_viewport_rect()).end


func _upload(texture: ImageTexture, bytes: PackedByteArray) -> void:
	@warning_ignore("integer_division")
	var size := Vector2i(_size.x, bytes.size() / (4 * _size.x))
	var image := Image.create_from_data(size.x, size.y, false, Image.FORMAT_RGBA8, bytes)
	if Vector2i(texture.get_size()) == size:
		texture.update(image)
	else:
		texture.set_image(image)
	uploaded_bytes += bytes.size()


# Returns whether the map changes anything.
func _update_map(kind: int) -> bool:
	var picture := DabbleLibrary.view_map(_world_handle, _handle, kind)
	if picture.size() > 5 and (kind == 0 or not picture[4]):
		_upload(_maps[kind], picture[6])
	return not picture[4]


func _show_refraction(shown: bool) -> void:
	if shown and _refraction == null:
		_refraction = Sprite2D.new()
		_refraction.texture = _maps[1]
		_refraction.centered = false
		_refraction.show_behind_parent = true
		_refraction.texture_filter = TEXTURE_FILTER_NEAREST
		_refraction.material = _material_of(preload("refraction.gdshader"))
		add_child(_refraction, false, INTERNAL_MODE_FRONT)
		RenderingServer.canvas_item_set_copy_to_backbuffer(_refraction.get_canvas_item(), true, Rect2())
	if _refraction != null:
		_refraction.visible = shown
		_refraction.transform = _placement


func _material_of(shader: Shader) -> ShaderMaterial:
	var made := ShaderMaterial.new()
	made.shader = shader
	return made
