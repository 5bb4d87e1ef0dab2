@tool
class_name DabbleSolids
extends Node
## Gives Dabble your ground: every [TileMapLayer], and the shapes of every [StaticBody2D], that is
## [member source] or under it. Nodes that come and go, and bodies that move, are followed.

const ROUND := 1
const ONE_WAY := 2

## With none, it is this node's parent.
@export var source: Node:
	set(value):
		source = value
		refresh()
## Only what is on one of these physics layers counts.
@export_flags_2d_physics var collision_mask := 0xFFFFFFFF:
	set(value):
		collision_mask = value
		refresh()
## With none, it is the world above this node, or else the first in the scene.
@export var world: DabbleWorld

var _world: DabbleWorld
var _world_handle := 0  # The world that has the solids below.
var _solids := {}  # For each node, its entities.
var _grids := {}  # For each tile layer, its tiles.
var _poses := {}  # For each shape, where Dabble has it.
var _waiting := {}  # The nodes to read again.
var _rescan := true


func _init() -> void:
	add_to_group(DabbleEntity.GROUP)


func _enter_tree() -> void:
	get_tree().node_added.connect(_note)
	get_tree().node_removed.connect(_forget)
	_join.call_deferred()  # Its world may come later in the scene.


func _ready() -> void:
	_join()


func _exit_tree() -> void:
	get_tree().node_added.disconnect(_note)
	get_tree().node_removed.disconnect(_forget)
	_leave()


## Reads `node` again before the next tick, or everything if that is null. Call it after you set a
## layer's cells, or change or disable a shape.
func refresh(node: Node = null) -> void:
	if node == null:
		_rescan = true
	else:
		_note(node)


func _join() -> void:
	if _world == null and is_inside_tree():
		_world = DabbleWorld.of(self, world)
		if _world != null:
			_world.gathering.connect(_hand_over)
			_world.level_started.connect(_on_level_started)
			_world.tree_exiting.connect(_leave)


func _leave() -> void:
	for node: Node in _solids.keys():
		_forget(node)
	if is_instance_valid(_world):
		_world.gathering.disconnect(_hand_over)
		_world.level_started.disconnect(_on_level_started)
		_world.tree_exiting.disconnect(_leave)
	_world = null
	_rescan = true


func _on_level_started(_level: String) -> void:
	# The level that was left has taken its entities with it, but keeps its tiles.
	for node: Node in _solids:
		_solids[node] = []
	_rescan = true


func _root() -> Node:
	return source if source != null else get_parent()


func _note(node: Node) -> void:
	var is_shape := node is CollisionShape2D or node is CollisionPolygon2D
	if node is TileMapLayer or (is_shape and node.get_parent() is StaticBody2D):
		if node == _root() or _root().is_ancestor_of(node):
			_waiting[node] = true


func _forget(node: Node) -> void:
	_waiting.erase(node)
	if not _solids.has(node):
		return
	if is_instance_valid(_world) and _world.handle == _world_handle:
		for entity: int in _solids[node]:
			DabbleLibrary.entity_remove(_world_handle, entity)
		if _grids.has(node):
			DabbleLibrary.tiles_destroy(_world_handle, _grids[node])
	_solids.erase(node)
	_grids.erase(node)
	_poses.erase(node)


func _hand_over(to_units: Transform2D) -> void:
	if _rescan:
		_rescan = false
		for node: Node in _solids.keys():
			_forget(node)
		_world_handle = _world.handle
		_note(_root())
		for node in _root().find_children("*", "Node2D", true, false):
			_note(node)
	for node: Node2D in _waiting.keys():
		_forget(node)
		_solids[node] = []
		if node is TileMapLayer:
			_add_layer(node as TileMapLayer, to_units * node.global_transform)
		else:
			_add_shape(node, to_units * node.global_transform)
	for node: Node2D in _poses:
		_follow(node, to_units * node.global_transform)


# `poses` holds the pose that the shape was added in, and its last one.
func _follow(node: Node2D, pose: Transform2D) -> void:
	var poses: Array[Transform2D] = _poses[node]
	if pose == poses[1]:
		return
	poses[1] = pose
	for entity: int in _solids[node]:
		DabbleLibrary.entity_move(_world_handle, entity, pose.origin.x, pose.origin.y)
		DabbleLibrary.entity_turn(_world_handle, entity, poses[0].x.angle_to(pose.x))


func _add_shape(node: Node2D, pose: Transform2D) -> void:
	var body := node.get_parent() as StaticBody2D
	if node.get(&"disabled") or body.collision_layer & collision_mask == 0:
		return
	var flags := ONE_WAY if node.get(&"one_way_collision") else 0
	var shape: Shape2D = node.get(&"shape")
	if node is CollisionPolygon2D:
		_add_polygon(node, (node as CollisionPolygon2D).polygon, pose, flags)
	elif shape is CircleShape2D:
		var width := shape.get_rect().size.x * pose.x.length()
		_add_box(node, pose.origin, Vector2(width, width), flags | ROUND)
	elif shape is RectangleShape2D and pose.x.y == 0 and pose.y.x == 0:
		_add_box(node, pose.origin, pose.basis_xform(shape.get_rect().size).abs(), flags)
	elif shape != null:
		for outline in _outlines_of(shape):
			_add_polygon(node, outline, pose, flags)
	var poses: Array[Transform2D] = [pose, pose]
	_poses[node] = poses


func _outlines_of(shape: Shape2D) -> Array[PackedVector2Array]:
	var box := shape.get_rect()
	if shape is ConvexPolygonShape2D:
		return [(shape as ConvexPolygonShape2D).points]
	if shape is CapsuleShape2D:
		var points := PackedVector2Array()
		for i in 14:
			var end := Vector2(0, (box.size.y - box.size.x) / 2 * (1 if i < 7 else -1))
			points.append(end + Vector2.from_angle(PI * (i if i < 7 else i - 1) / 6) * box.size.x / 2)
		return [points]
	if shape is WorldBoundaryShape2D:
		var boundary := shape as WorldBoundaryShape2D
		var middle := boundary.normal * boundary.distance
		var along := boundary.normal.orthogonal() * 100_000
		return [_slab(middle + along, middle - along, -boundary.normal * 1000)]
	var ends := PackedVector2Array()
	if shape is SegmentShape2D:
		ends = [(shape as SegmentShape2D).a, (shape as SegmentShape2D).b]
	elif shape is ConcavePolygonShape2D:
		ends = (shape as ConcavePolygonShape2D).segments
	else:
		return [_slab(box.position, Vector2(box.end.x, box.position.y), Vector2(0, box.size.y))]
	var lines: Array[PackedVector2Array] = []
	for i in range(0, ends.size() - 1, 2):
		var across := ends[i].direction_to(ends[i + 1]).orthogonal()
		lines.append(_slab(ends[i] - across / 2, ends[i + 1] - across / 2, across))
	return lines


func _slab(from: Vector2, to: Vector2, depth: Vector2) -> PackedVector2Array:
	return [from, to, to + depth, from + depth]


func _add_box(node: Node, centre: Vector2, size: Vector2, flags: int) -> void:
	_keep(node, DabbleLibrary.solid_add_box(_world_handle, centre.x, centre.y, size.x, size.y, flags))


func _add_polygon(node: Node, points: PackedVector2Array, pose: Transform2D, flags: int) -> void:
	if points.size() < 3:
		return
	var corners := PackedFloat64Array()
	for point in points:
		corners.append_array([pose.basis_xform(point).x, pose.basis_xform(point).y])
	var at := pose.origin
	var bytes := corners.to_byte_array()
	_keep(node, DabbleLibrary.solid_add_polygon(_world_handle, at.x, at.y, bytes, flags))


func _keep(node: Node, entity: int) -> void:
	if entity != 0:
		var entities: Array = _solids[node]
		entities.append(entity)


# Whole cells become Dabble's tiles, which have no seams. Other shapes become polygons.
func _add_layer(layer: TileMapLayer, pose: Transform2D) -> void:
	if not layer.changed.is_connected(_note):
		layer.changed.connect(_note.bind(layer))
	var tiles := layer.tile_set
	if tiles == null or not layer.enabled or not layer.collision_enabled:
		return
	var cell := pose.basis_xform(tiles.tile_size)
	var is_grid := tiles.tile_shape == TileSet.TILE_SHAPE_SQUARE and pose.x.y == 0 and pose.y.x == 0
	if is_grid and cell.x > 0 and cell.y < 0:
		var corner := pose.origin
		_grids[layer] = DabbleLibrary.tiles_create(_world_handle, corner.x, corner.y, cell.x, -cell.y)
	var chunks := {}
	for place in layer.get_used_cells():
		var shape := _add_cell(layer, place, pose)
		if shape != 0:
			var corner := Vector2i(place.x & ~31, place.y & ~31)
			if not chunks.has(corner):
				var empty := PackedByteArray()
				empty.resize(32 * 32)
				chunks[corner] = empty
			chunks[corner][(place.y & 31) * 32 + (place.x & 31)] = shape
	for corner: Vector2i in chunks:
		DabbleLibrary.tiles_set(_world_handle, _grids[layer], corner.x, corner.y, 32, chunks[corner])


# Returns the cell's shape as a tile: 0 for none, 1 for solid and 2 for one-way.
func _add_cell(layer: TileMapLayer, place: Vector2i, pose: Transform2D) -> int:
	var data := layer.get_cell_tile_data(place)
	var half := Vector2(layer.tile_set.tile_size) / 2
	var shape := 0
	for physics in 0 if data == null else layer.tile_set.get_physics_layers_count():
		if layer.tile_set.get_physics_layer_collision_layer(physics) & collision_mask == 0:
			continue
		for i in data.get_collision_polygons_count(physics):
			var points := _flips_of(layer, place) * data.get_collision_polygon_points(physics, i)
			var one_way := data.is_collision_polygon_one_way(physics, i)
			var has_top := points.has(-half) and points.has(half * Vector2(1, -1))
			var has_foot := points.has(half) and points.has(half * Vector2(-1, 1))
			if _grids.has(layer) and has_top and (one_way or (has_foot and points.size() == 4)):
				shape = 2 if one_way and shape != 1 else 1
			else:
				var at := pose.translated_local(layer.map_to_local(place))
				_add_polygon(layer, points, at, ONE_WAY if one_way else 0)
	return shape


func _flips_of(layer: TileMapLayer, place: Vector2i) -> Transform2D:
	var bits := layer.get_cell_alternative_tile(place)
	var flips := Transform2D.IDENTITY
	if bits & TileSetAtlasSource.TRANSFORM_TRANSPOSE:
		flips = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	if bits & TileSetAtlasSource.TRANSFORM_FLIP_H:
		flips = Transform2D.FLIP_X * flips
	if bits & TileSetAtlasSource.TRANSFORM_FLIP_V:
		flips = Transform2D.FLIP_Y * flips
	return flips
