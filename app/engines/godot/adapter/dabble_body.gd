@tool
class_name DabbleBody
extends DabbleEntity
## Makes one of your own bodies known to Dabble, so that it splashes, makes waves, and can swim. Put
## it under that body, at its centre.

const PLAYER := 1
const PUSHES := 2

@export var size := Vector2(12, 24):
	set(value):
		size = value.max(Vector2.ONE)
		restart()
		queue_redraw()
## A prefab or an entity whose agility, buoyancy, emitters, light and tags it has.
@export var like := "":
	set(value):
		like = value
		restart()
## Creatures chase and flee it, and rules and hazards notice it.
@export var is_player := true:
	set(value):
		is_player = value
		restart()
## It shoves Dabble's bodies out of its way.
@export var pushes := false:
	set(value):
		pushes = value
		restart()

## These tell what the last [method swim] found.
var is_swimming := false
var is_at_surface := false
var swim_rotation := 0.0
var swim_flipped := false


func _draw() -> void:
	if Engine.is_editor_hint():
		draw_rect(Rect2(-size / 2, size), Color(0.3, 0.8, 1.0), false)


## Returns the velocity that the tuned liquid and agility give. Out of liquid that is `velocity`, and
## [member is_swimming] is false. A `direction` of zero floats.
func swim(velocity: Vector2, direction: Vector2, delta: float, boost := false) -> Vector2:
	if handle == 0:
		return velocity
	var to_pixels := _world.get_units_transform()
	var now := to_pixels.affine_inverse().basis_xform(velocity)
	var way := to_pixels.affine_inverse().basis_xform(direction)
	var result := DabbleLibrary.body_swim(
		_world.handle, handle, now.x, now.y, way.x, way.y, boost, delta
	)
	swim_rotation = -result[2]
	is_swimming = result[3]
	is_at_surface = result[4]
	swim_flipped = result[5]
	return to_pixels.basis_xform(Vector2(result[0], result[1])) if is_swimming else velocity


func _create(place: Vector2) -> int:
	var units := size * _pose_in_units().get_scale().abs()
	var flags := (PLAYER if is_player else 0) | (PUSHES if pushes else 0)
	return DabbleLibrary.body_add(_world.handle, like, place.x, place.y, units.x, units.y, flags)
